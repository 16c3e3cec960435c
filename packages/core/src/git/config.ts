import type { Git } from "./git.js";

/** For an index of ours: it is one file, and a warning about line endings is not fatal. */
export const OWN_INDEX_CONFIG = { "core.splitIndex": "false", "core.safecrlf": "false" };

/** The settings whose names match a pattern, in git's order, so that the last of a name wins. */
export async function readConfig(git: Git, pattern: string, ...flags: string[]): Promise<[string, string][]> {
  const { stdout } = await git.run(["config", "-z", ...flags, "--get-regexp", pattern], { okCodes: [1] });
  // A name with no value means true.
  return [...stdout.toString().matchAll(/([^\0\n]+)(?:\n([^\0]*))?\0/g)].map(
    ([, key = "", value = "true"]) => [key, value],
  );
}

/** A value as a config file holds it. */
export function quoteConfigValue(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}
