import type * as z from "zod";
import { CLAUDE_HOME } from "../../../config/vendors/claude.js";
import { readText } from "../../../util/files.js";
import { type Environment, expandPath } from "../../../util/paths.js";

/** The file in which Claude keeps the user's account, answers and projects. The first that exists counts. */
export function readUserState<Value>(env: Environment, schema: z.ZodType<Value>): Value | undefined {
  const files = [`${CLAUDE_HOME}/.config.json`, "${CLAUDE_CONFIG_DIR:-~}/.claude.json"];
  return files.map((file) => readAs(expandPath(file, env), schema)).find(Boolean);
}

/** Claude reports a damaged file of its own, so here it only counts as missing. */
export function readAs<Value>(file: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(readText(file) ?? ""));
  } catch {
    return undefined;
  }
}
