import { randomBytes } from "node:crypto";

/** Random from the first character, so that a short prefix is enough on the command line. */
export function newId(): string {
  return randomBytes(6).toString("hex");
}
