import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const CHECKOUT = fileURLToPath(new URL("../../../..", import.meta.url));

export interface Example {
  heading: string;
  /** Its place among the examples under that heading, from 1. */
  nth: number;
  code: string;
}

/**
 * A fenced block of the manual, for a test to run. Pass literals: `coverage.test.ts` reads these calls to find the
 * blocks that no test runs.
 */
export function example(page: string, heading: string, nth = 1): string {
  const found = examplesOf(page).find((each) => each.heading === heading && each.nth === nth);
  if (!found) throw new Error(`${page} has no example ${nth} under "${heading}".`);
  return found.code;
}

export function examplesOf(page: string): Example[] {
  const text = fs.readFileSync(path.join(CHECKOUT, page), "utf8");
  const examples: Example[] = [];
  let [heading, nth] = ["", 0];
  for (const [, title, indent, code = ""] of text.matchAll(/^#+ (.*)|^( *)```.*\n([^]*?)^ *```/gm)) {
    if (title) [heading, nth] = [title, 0];
    else examples.push({ heading, nth: ++nth, code: code.replace(new RegExp(`^${indent}`, "gm"), "") });
  }
  return examples;
}
