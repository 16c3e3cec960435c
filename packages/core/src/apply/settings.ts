import { plumbing } from "./repository.js";

/** What `git commit` would heed, and `commit-tree` does not. */
export interface CommitSettings {
  sign: boolean;
  /** Of the hooks that are set in the config, as git 2.54 and later allow. */
  hookEvents: string[];
  hookCommands: string[];
}

export async function readCommitSettings(root: string): Promise<CommitSettings> {
  const keys = String.raw`^(commit\.gpgsign|hook\..+\.(event|command))$`;
  const args = ["config", "-z", "--type=bool-or-str", "--get-regexp", keys];
  const entries = (await plumbing({ root }, args, { okCodes: [1] })).stdout.toString().split("\0");
  const valuesOf = (name: string): string[] =>
    entries.flatMap((entry) => {
      const [key = "", ...value] = entry.split("\n");
      return key.endsWith(name) ? [value.join("\n")] : [];
    });
  return {
    sign: valuesOf(".gpgsign").at(-1) === "true",
    hookEvents: valuesOf(".event"),
    hookCommands: valuesOf(".command"),
  };
}
