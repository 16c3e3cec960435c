import fs from "node:fs";
import { replaceFile } from "@clicksmith/discovery";
import { ClickSmithError, describeIssue, messageOf } from "@clicksmith/protocol";
import type * as z from "zod";
import { errorCode, NO_FOLLOW, storageFailure } from "../util/files.js";

/** Every stored JSON file carries this as `v`. A bundle has a number of its own. */
const FORMAT_VERSION = 1;

export function writeJson(file: string, value: object): void {
  try {
    replaceFile(file, `${JSON.stringify({ v: FORMAT_VERSION, ...value }, null, 2)}\n`);
  } catch (error) {
    throw storageFailure(file, error);
  }
}

/** Gives undefined for a file that is missing or is a link, and throws `CORRUPT_STATE` for a damaged one. */
export function readJson<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
  version: number = FORMAT_VERSION,
): z.output<Schema> | undefined {
  let stored: { v?: unknown } | null;
  try {
    // Node takes numeric flags here, though its types do not.
    const flag = (fs.constants.O_RDONLY | NO_FOLLOW) as unknown as string;
    stored = JSON.parse(fs.readFileSync(file, { encoding: "utf8", flag }));
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "ELOOP"].includes(errorCode(error))) return undefined;
    throw damaged(file, messageOf(error));
  }
  if (typeof stored?.v === "number" && stored.v > version) {
    throw new ClickSmithError(
      "CORRUPT_STATE",
      `${file} was written by a newer ClickSmith. Upgrade to read it.`,
    );
  }
  const result = schema.safeParse(stored);
  if (result.success) return result.data;
  throw damaged(file, result.error.issues.slice(0, 1).map(describeIssue).join());
}

function damaged(file: string, cause: string): ClickSmithError {
  return new ClickSmithError(
    "CORRUPT_STATE",
    `${file} is damaged (${cause}). Repair or delete it; nothing else depends on it.`,
  );
}
