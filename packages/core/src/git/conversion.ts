import path from "node:path";
import * as z from "zod";
import { readText } from "../util/files.js";
import { hashOf } from "../util/hash.js";
import { expandPath } from "../util/paths.js";
import { readConfig } from "./config.js";
import type { Git, GitOptions } from "./git.js";
import type { GitDirs } from "./git-dirs.js";

/** The settings that decide how git turns a blob into a file and back: line endings, links and filters. */
export const Conversion = z.object({
  config: z.record(z.string(), z.string()),
  /** Changes with the sparse patterns, and with attributes that are not in the tree. */
  files: z.string(),
});
export type Conversion = z.infer<typeof Conversion>;

const DEFAULTS = { "core.autocrlf": "false", "core.eol": "native", "core.symlinks": "true" };
const KEYS = String.raw`^(core\.(autocrlf|eol|symlinks|ignorecase|sparsecheckout.*|attributesfile)|filter\..*)$`;
const FILTER_COMMAND = /^filter\..*\.(clean|smudge|process)$/;
const MAIN_TREE_VARIABLE = "CLICKSMITH_MAIN_TREE";

export async function readConversion(git: Git, { gitDir, commonDir }: GitDirs): Promise<Conversion> {
  const config: Record<string, string> = { ...DEFAULTS, ...Object.fromEntries(await readConfig(git, KEYS)) };
  const globalAttributes = config["core.attributesfile"] ?? "${XDG_CONFIG_HOME:-~/.config}/git/attributes";
  const files = [
    path.join(gitDir, "info/sparse-checkout"),
    path.join(commonDir, "info/attributes"),
    expandPath(globalAttributes, process.env),
  ];
  return { config, files: hashOf(JSON.stringify(files.map(readText))) };
}

/**
 * Options for running git, unconfined, on files that an agent wrote. Git would look among those files for a filter's
 * script and for a relative folder on PATH, so both are pointed at the user's own tree.
 */
export function withUsersFilters(
  repoRoot: string,
  { config }: Conversion,
): Pick<GitOptions, "env" | "config"> {
  const inMainTree = ([key, value]: [string, string]): [string, string] =>
    // LFS runs nothing from its folder, and has to stand beside the files.
    FILTER_COMMAND.test(key) && !/^$|^git-lfs /.test(value)
      ? [key, `cd "$${MAIN_TREE_VARIABLE}" || exit; ${value}`]
      : [key, value];
  const folders = process.env.PATH?.split(path.delimiter).map((folder) => path.resolve(repoRoot, folder));
  return {
    config: Object.fromEntries(Object.entries(config).map(inMainTree)),
    env: { [MAIN_TREE_VARIABLE]: repoRoot, PATH: folders?.join(path.delimiter) },
  };
}

/** Switches off the filters that `now` has and `then` had not, since they never saw the files that `then` wrote. */
export function asCheckedOut(then: Conversion, now: Conversion): Conversion {
  const later = Object.keys(now.config).filter((key) => key.startsWith("filter."));
  const off = later.map((key) => [key, FILTER_COMMAND.test(key) ? "" : "false"]);
  return { ...then, config: { ...Object.fromEntries(off), ...then.config } };
}
