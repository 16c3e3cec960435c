/** A request header that tells a gateway not to edit the response, because an outer gateway does. */
export const SKIP_HEADER = "x-clicksmith";
