import type * as z from "zod";
import { ClickSmithError } from "./errors.js";

const MAX_ISSUES = 3;

/** Checks a value, or throws `BAD_REQUEST` with the fields that are wrong. */
export function parse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [first] = result.error.issues;
  if (first?.code === "custom" && first.params?.code)
    throw new ClickSmithError(first.params.code, describeIssue(first));
  const causes = result.error.issues.slice(0, MAX_ISSUES).map(describeIssue);
  throw new ClickSmithError("BAD_REQUEST", `The request is not valid. ${causes.join(" ")}`);
}

export function describeIssue({ path, message }: z.core.$ZodIssue): string {
  const field = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`)).join("");
  const cause = message.replace(/^Invalid input: /, "").slice(0, 300);
  return field ? `${field.replace(/^\./, "")}: ${cause}.` : `${cause}.`;
}
