import os from "node:os";

/** For git's work on an index of ours: no hook runs, the index is one file, and no warning is fatal. */
export const OWN_INDEX_SETTINGS: Record<string, string> = {
  "core.hooksPath": os.devNull,
  "core.splitIndex": "false",
  "core.safecrlf": "false",
};

/**
 * For new objects and binary patches. A large file is mostly compressed already, so that trying would take most
 * of the time for nothing. `git gc` compresses whatever is kept.
 */
export const UNCOMPRESSED: readonly string[] = ["-c", "core.looseCompression=0"];

/** For commits that only carry a tree, so that they need no name of the user's. */
export const OWN_IDENTITY = {
  GIT_AUTHOR_NAME: "ClickSmith",
  GIT_AUTHOR_EMAIL: "clicksmith@localhost",
  GIT_COMMITTER_NAME: "ClickSmith",
  GIT_COMMITTER_EMAIL: "clicksmith@localhost",
};

/** Settings that win over every config file, as environment variables. Those that the user set this way stay. */
export function settingsEnv(settings: Record<string, string>): Record<string, string> {
  let count = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const env: Record<string, string> = {};
  for (const [key, value] of Object.entries(settings)) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return { ...env, GIT_CONFIG_COUNT: String(count) };
}
