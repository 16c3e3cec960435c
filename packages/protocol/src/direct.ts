/** The id of the built-in provider that makes exact edits with no model. */
export const DIRECT = "direct";

/** What the panel's inspector changes, in the order that it shows them. */
export const TUNED_PROPERTIES = [
  "padding-inline",
  "padding-block",
  "margin-top",
  "margin-bottom",
  "gap",
  "border-radius",
  "width",
  "height",
  "font-size",
  "font-weight",
  "line-height",
  "letter-spacing",
  "color",
  "background-color",
] as const;
