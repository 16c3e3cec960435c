import { ClickSmithError, Execution } from "@clicksmith/protocol";
import { distance } from "fastest-levenshtein";
import type * as z from "zod";

const LONG_NAME = 6;

/**
 * An unknown field is ignored, since it may be a newer client's. One that is nearly a known field's name is not:
 * an ignored `comit: false` would commit.
 */
export function refuseMisspelling({ shape }: z.ZodObject, input: unknown): void {
  if (typeof input !== "object" || input === null) return;
  const absent = Object.keys(shape).filter((name) => !(name in input));
  for (const given of Object.keys(input).filter((name) => !(name in shape))) {
    const meant = absent.find((name) => isNearly(given, name));
    if (meant)
      throw new ClickSmithError("BAD_REQUEST", `There is no field "${given}". Did you mean "${meant}"?`);
  }
  if ("execution" in shape && "execution" in input) refuseMisspelling(Execution, input.execution);
}

function isNearly(given: string, name: string): boolean {
  const slips = name.length < LONG_NAME ? 1 : 2;
  return given.length <= name.length + slips && distance(given.toLowerCase(), name.toLowerCase()) <= slips;
}
