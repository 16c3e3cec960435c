import fs from "node:fs";
import path from "node:path";
import ignore from "ignore";
import { COPIED_FILES, SETTINGS_NAMES } from "../../config/vendors/all.js";
import { OWN_INDEX_CONFIG, readConfig } from "../../git/config.js";
import type { DiffEntry } from "../../git/diff.js";
import type { Git } from "../../git/git.js";
import type { RepositoryLayout } from "../../git/git-dirs.js";
import { foldCase, fromRaw, pathList, type RawPath, toRaw } from "../../git/paths.js";
import { statePathTest } from "../../git/state-paths.js";
import { metadataFolder, temporaryPath } from "../../git/temporary-paths.js";
import { WORKTREE_INCLUDE } from "../../sandbox/provision/scan.js";
import { allDone } from "../../util/async.js";
import { realPath } from "../../util/paths.js";
import { words } from "../../util/text.js";

const LEFTHOOK = words("lefthook lefthook-local .lefthook .lefthook-local").flatMap((name) =>
  words("yml yaml json jsonc toml").map((extension) => `${name}.${extension}`),
);
const HOOK_FILES = words(`.husky .githooks .lefthook .lefthook-local .pre-commit-config.* .simple-git-hooks.*
  simple-git-hooks.js simple-git-hooks.[cm]js simple-git-hooks.json .overcommit.yml`);
const SETTINGS = [...SETTINGS_NAMES, ...HOOK_FILES, ...LEFTHOOK, WORKTREE_INCLUDE];

/**
 * Takes the edits to our config, to agents' settings and instructions, and to git hooks out of a tree. No sandbox,
 * preview or apply then holds them, so nothing can load them.
 */
export async function withoutSettings(
  git: Git,
  repository: RepositoryLayout,
  tree: string,
  changes: DiffEntry[],
): Promise<{ tree: string; leftOut: DiffEntry[] }> {
  const isSetting = await settingsTest(git, repository);
  const leftOut = changes.filter(({ path: raw }) => isSetting(raw));

  const index = temporaryPath(metadataFolder(repository.gitDir));
  const own = git.with({ config: OWN_INDEX_CONFIG, index });
  try {
    // Also with nothing to take out, since this is where git refuses a fetched path such as `..` or `.git`.
    await own.run(["read-tree", tree]);
    const asBefore = leftOut.map(({ oldMode, oldId, path: raw }) => `${oldMode} ${oldId}\t${raw}`);
    if (asBefore.length > 0)
      await own.run(["update-index", "-z", "--index-info"], { input: pathList(asBefore) });
    return { tree: await own.line(["write-tree"]), leftOut };
  } finally {
    fs.rmSync(index, { force: true });
  }
}

async function settingsTest(git: Git, repository: RepositoryLayout): Promise<(file: RawPath) => boolean> {
  const { repoRoot } = repository;
  const asUser = git.with({ config: { "core.hooksPath": undefined } });
  const patterns = [...SETTINGS, ...COPIED_FILES].map((pattern) => `--exclude=${pattern}`);
  const [hooksPaths, ignoreCase, tracked] = await allDone([
    readConfig(asUser, String.raw`^core\.hookspath$`, "--type=path"),
    readConfig(git, String.raw`^core\.ignorecase$`, "--type=bool"),
    git.records(["ls-files", "-z", "--cached", "--ignored", ...patterns]),
  ]);
  const isState = statePathTest(repository);
  const settings = ignore({ allowRelativePaths: true }).add(SETTINGS);
  // `docs/agents.md` is an ordinary page, unless the disk takes it for `docs/AGENTS.md`.
  const ignorecase = ignoreCase.at(-1)?.[1] === "true";
  const instructions = ignore({ allowRelativePaths: true, ignorecase }).add(COPIED_FILES);
  // A repository may keep its settings elsewhere, behind a link.
  const places = [...hooksPaths.slice(-1).map(([, folder]) => folder), ...tracked.map(fromRaw)].map(
    (name) => {
      const file = path.resolve(repoRoot, name);
      return `${foldCase(toRaw(path.relative(repoRoot, realPath(file) ?? file)))}/`;
    },
  );
  return (raw) => {
    const name = foldCase(raw);
    const isInPlace = places.some((place) => `${name}/`.startsWith(place));
    return isState(raw) || isInPlace || settings.ignores(name) || instructions.ignores(fromRaw(raw));
  };
}
