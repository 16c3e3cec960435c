import fs from "node:fs";
import { replaceFile } from "@clicksmith/discovery";
import { LIMITS } from "@clicksmith/protocol";

/** Appends a turn's last message to `plan.md`, which keeps only its end. */
export function addToPlan(file: string, message: string): void {
  if (message === "") return;
  const earlier = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
  const bytes = Buffer.from(earlier ? `${earlier.trimEnd()}\n\n---\n\n${message}` : message);
  let start = Math.max(0, bytes.length - LIMITS.planBytes);
  // A cut must not fall inside a character.
  while (((bytes[start] ?? 0) & 0xc0) === 0x80) start++;
  replaceFile(file, bytes.subarray(start));
}
