/** The id of the built-in provider that makes exact edits with no model. */
export const DIRECT = "direct";
