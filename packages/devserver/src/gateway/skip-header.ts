/** A request header that tells a gateway to leave the answer alone: one further out is seeing to it. */
export const SKIP_HEADER = "x-clicksmith";
