import type * as z from "zod";
import { ClickSmithError } from "./errors.js";

const MAX_ISSUES = 3;

/** Checks a value, or throws `BAD_REQUEST` with the fields that are wrong. */
export function parse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  let result = schema.safeParse(value);
  // Many languages write null for a field that has no value, and so does the DOM's getAttribute.
  if (!result.success)
    result = schema.safeParse(
      withoutNulls(
        value,
        result.error.issues.map(({ path }) => path),
      ),
    );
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

/** A copy with no field that is null at one of these paths. A null that the schema takes is data, and stays. */
function withoutNulls(value: unknown, paths: PropertyKey[][]): unknown {
  if (typeof value !== "object" || value === null || paths.length === 0) return value;
  const below = new Map<string, PropertyKey[][]>();
  for (const [step, ...rest] of paths) {
    if (step === undefined) continue;
    if (!below.get(String(step))?.push(rest)) below.set(String(step), [rest]);
  }
  const mend = (key: string | number, item: unknown): unknown =>
    withoutNulls(item, below.get(`${key}`) ?? []);
  if (Array.isArray(value)) return value.map((item, index) => mend(index, item));
  const fields = Object.entries(value).filter(([key, item]) => item !== null || !below.has(key));
  return Object.fromEntries(fields.map(([key, item]) => [key, mend(key, item)]));
}
