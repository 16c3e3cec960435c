import path from "node:path";
import { git } from "./git.js";
import { settingsEnv } from "./settings.js";

/** The working tree and git directory that a checkout is taken from. */
export interface Origin {
  repoRoot: string;
  gitDir: string;
}

const ORIGIN_VARIABLE = "CLICKSMITH_MAIN_TREE";
const FRESH_MS = 60_000;
const known = new WeakMap<Origin, { settings: Record<string, string>; at: number }>();

/**
 * For git's work, outside any jail, on files that an agent wrote. Filters, and a relative folder on PATH, would be
 * looked for among those files, so both are led to the user's own tree.
 */
export async function awayEnv(
  origin: Origin,
  settings: Record<string, string> = {},
): Promise<Record<string, string | undefined>> {
  const folders = process.env.PATH?.split(path.delimiter).map((folder) =>
    path.resolve(origin.repoRoot, folder),
  );
  return {
    ...settingsEnv({ ...settings, ...(await filterSettings(origin)) }),
    [ORIGIN_VARIABLE]: origin.repoRoot,
    PATH: folders?.join(path.delimiter),
  };
}

async function filterSettings(origin: Origin): Promise<Record<string, string>> {
  const cached = known.get(origin);
  if (cached && Date.now() - cached.at < FRESH_MS) return cached.settings;

  const args = ["config", "-z", "--get-regexp", "^filter\\..*\\.(clean|smudge|process)$"];
  const { stdout } = await git(args, { cwd: origin.repoRoot, okCodes: [1], detached: true });
  const settings: Record<string, string> = {};
  for (const [, key = "", command = ""] of stdout.toString().matchAll(/([^\0\n]+)\n([^\0]*)\0/g)) {
    // LFS takes nothing to run from its folder, and expects to stand beside the files.
    settings[key] = /^$|^git-lfs /.test(command) ? command : `cd "$${ORIGIN_VARIABLE}" || exit; ${command}`;
  }
  known.set(origin, { settings, at: Date.now() });
  return settings;
}
