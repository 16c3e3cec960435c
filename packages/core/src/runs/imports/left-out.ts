import fs from "node:fs";
import path from "node:path";
import ignore from "ignore";
import { COPIED_FILES, SETTINGS_NAMES } from "../../config/vendors/all.js";
import { OWN_INDEX_CONFIG, readConfig } from "../../git/config.js";
import type { DiffEntry } from "../../git/diff.js";
import type { Git } from "../../git/git.js";
import type { RepositoryLayout } from "../../git/git-dirs.js";
import { foldCase, pathList, toRaw } from "../../git/paths.js";
import { statePathTest } from "../../git/state-paths.js";
import { metadataFolder, temporaryPath } from "../../git/temporary-paths.js";
import { WORKTREE_INCLUDE } from "../../sandbox/provision/scan.js";
import { words } from "../../util/text.js";

const HOOK_FILES = words(`.husky .githooks .lefthook .lefthook-local lefthook.* lefthook-local.* .lefthook.*
  .lefthook-local.* .pre-commit-config.* simple-git-hooks.* .simple-git-hooks.* .overcommit.yml`);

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
  const isState = statePathTest(repository);
  const names = ignore({ allowRelativePaths: true }).add([
    ...SETTINGS_NAMES,
    ...COPIED_FILES,
    ...HOOK_FILES,
    WORKTREE_INCLUDE,
  ]);
  const asUser = git.with({ config: { "core.hooksPath": undefined } });
  const hooksPath = (await readConfig(asUser, String.raw`^core\.hookspath$`, "--type=path")).at(-1)?.[1];
  const { repoRoot, gitDir } = repository;
  const hooks = hooksPath && foldCase(toRaw(path.relative(repoRoot, path.resolve(repoRoot, hooksPath))));
  const leftOut = changes.filter(({ path: raw }) => {
    const name = foldCase(raw);
    return isState(raw) || names.ignores(name) || (hooks && `${name}/`.startsWith(`${hooks}/`));
  });

  const index = temporaryPath(metadataFolder(gitDir));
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
