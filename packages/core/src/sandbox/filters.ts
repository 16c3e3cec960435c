import { git } from "../git/git.js";

/** The working tree and git directory that a checkout is taken from. */
export interface Origin {
  repoRoot: string;
  gitDir: string;
}

export const ORIGIN_VARIABLE = "CLICKSMITH_MAIN_TREE";
const FRESH_MS = 60_000;
const known = new WeakMap<Origin, { settings: Record<string, string>; at: number }>();

/**
 * Settings that run the user's filters in their own tree. Git would run them in the sandbox, outside any jail,
 * where a script or module that they name is the agent's to write and no dependency is installed.
 */
export async function filterSettings(origin: Origin): Promise<Record<string, string>> {
  const cached = known.get(origin);
  if (cached && Date.now() - cached.at < FRESH_MS) return cached.settings;

  const args = ["config", "-z", "--get-regexp", "^filter\\..*\\.(clean|smudge|process)$"];
  const { stdout } = await git(args, { cwd: origin.repoRoot, okCodes: [1] });
  const settings: Record<string, string> = {};
  for (const [, key = "", command = ""] of stdout.toString().matchAll(/([^\0\n]+)\n([^\0]*)\0/g)) {
    // LFS takes nothing to run from its folder, and expects to stand beside the files.
    settings[key] = /^$|^git-lfs /.test(command) ? command : `cd "$${ORIGIN_VARIABLE}" || exit; ${command}`;
  }
  known.set(origin, { settings, at: Date.now() });
  return settings;
}
