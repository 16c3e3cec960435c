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

/** Why `direct` made no edit. A program's failure is only text, so each part gets a line with a label. */
export interface DirectRefusal {
  /** The line of the prompt. */
  edit: string;
  reason: string;
  /** The selectors of a shared CSS rule, which the edit may name after `in`. */
  rule?: string | undefined;
  /** For someone who types edits. The inspector has buttons instead. */
  advice?: string | undefined;
}

const LABELS = { edit: "Edit: ", reason: "Reason: ", rule: "Shared rule: ", advice: "Way out: " } as const;
const PARTS = ["edit", "reason", "rule", "advice"] as const;

export function writeDirectRefusal(refusal: DirectRefusal): string {
  const lines = PARTS.flatMap((part) =>
    refusal[part] ? LABELS[part] + refusal[part].replace(/[\r\n]+/g, " ") : [],
  );
  return ["Nothing was changed.", ...lines].join("\n");
}

/** Reads a run's `error`. It has no parts if `direct` failed in another way. */
export function readDirectRefusal(error: string): Partial<DirectRefusal> {
  const lines = error.split("\n");
  const read = (label: string): string | undefined =>
    lines.find((line) => line.startsWith(label))?.slice(label.length);
  return Object.fromEntries(PARTS.map((part) => [part, read(LABELS[part])]));
}
