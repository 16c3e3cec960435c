import { readConfig } from "../git/config.js";
import type { Git } from "../git/git.js";
import type { Environment } from "../util/paths.js";

/** What `git commit` follows and `commit-tree` ignores. */
export interface CommitSettings {
  sign: boolean;
  /** The author and committer variables of the command that asks. */
  identity: Environment;
  /** Of the hooks that are set in the config, as git 2.54 and later allow. */
  hookEvents: string[];
  hookCommands: string[];
}

export async function readCommitSettings(git: Git, identity: Environment): Promise<CommitSettings> {
  const entries = await readConfig(
    git,
    String.raw`^(commit\.gpgsign|hook\..+\.(event|command))$`,
    "--type=bool-or-str",
  );
  const valuesOf = (name: string): string[] =>
    entries.flatMap(([key, value]) => (key.endsWith(name) ? [value] : []));
  return {
    identity,
    sign: valuesOf(".gpgsign").at(-1) === "true",
    hookEvents: valuesOf(".event"),
    hookCommands: valuesOf(".command"),
  };
}
