import fs from "node:fs";
import { findCaseRenames } from "../../git/case-renames.js";
import { OWN_INDEX_CONFIG } from "../../git/config.js";
import { type Conversion, withUsersFilters } from "../../git/conversion.js";
import { GITLINK_MODE } from "../../git/diff.js";
import { Git } from "../../git/git.js";
import { onDisk, pathList, type RawPath } from "../../git/paths.js";
import { stage, type UnstagedChanges, unstagedChanges } from "../../git/stage.js";
import { readStatus, type Status } from "../../git/status.js";
import { allDone } from "../../util/async.js";

const CONFIG = {
  ...OWN_INDEX_CONFIG,
  // Each of these lets git skip checking a file, and so miss an edit.
  "core.fsmonitor": "false",
  "core.untrackedCache": "false",
  "core.ignoreStat": "false",
  "core.trustctime": "true",
  "core.checkStat": "default",
  "sparse.expectFilesOutsideOfPatterns": "false",
  "index.sparse": "false",
  "checkout.workers": "0",
};

export interface CheckoutOptions {
  /** The user's working tree and git directory, which the files come from. */
  origin: { repoRoot: string; gitDir: string };
  root: string;
  index: string;
  conversion: Conversion;
  signal: AbortSignal;
}

/**
 * A folder of files and an index of them. Git works on it under the user's own git directory, so their
 * attributes, filters and sparse patterns hold, and no `.git` that an agent could write is ever read.
 */
export class Checkout {
  readonly root: string;
  readonly git: Git;
  readonly #ignoresCase: boolean;

  constructor({ origin, root, index, conversion, signal }: CheckoutOptions) {
    const env = { GIT_DIR: origin.gitDir, GIT_WORK_TREE: root };
    this.root = root;
    this.git = new Git({ cwd: root, env, config: CONFIG, index, signal }).with(
      withUsersFilters(origin.repoRoot, conversion),
    );
    this.#ignoresCase = !/^(false|no|off|0|)$/i.test(conversion.config["core.ignorecase"] ?? "");
  }

  /** Writes the files that differ from this tree's. Untracked ones stay. */
  async moveTo(tree: string): Promise<void> {
    await this.git.run(["read-tree", "--reset", "-u", "--no-recurse-submodules", tree]);
  }

  /** How the files differ from the index. `refreshIndex` saves git from reading the same files again. */
  async compare(
    isLeftOut: (path: RawPath) => boolean,
    { refreshIndex = false } = {},
  ): Promise<{ status: Status; changes: UnstagedChanges; repositories: RawPath[] }> {
    const [status, renames] = await allDone([
      readStatus(this.git, { refreshIndex }),
      this.#ignoresCase ? findCaseRenames(this.git, this.root) : [],
    ]);
    const repositories = status.untracked.filter((name) => name.endsWith("/") && !isLeftOut(name));
    return { status, changes: unstagedChanges(status, renames, isLeftOut), repositories };
  }

  /** Makes the index match the files, and gives the last status that it read. */
  async stageAll(
    baseCommit: string,
    isLeftOut: (path: RawPath) => boolean,
    refreshIndex: boolean,
  ): Promise<Status> {
    const opened = new Set<RawPath>();
    for (;;) {
      const { status, changes, repositories } = await this.compare(isLeftOut, { refreshIndex });
      await stage(this.git, changes);
      // A repository that is empty, or has a name that git refuses, is listed again however often it is opened.
      const unopened = repositories.filter((name) => !opened.has(name));
      const replacedFile = status.tracked.some(
        ({ path, modes }) => modes.file === GITLINK_MODE && modes.index !== GITLINK_MODE && !isLeftOut(path),
      );
      if (unopened.length === 0 && !replacedFile) return status;
      // A scaffolder's `git init` hides its files. Git looks into a folder once the index names anything in it,
      // and the next round removes this entry again, since it has no file.
      const entries = unopened.map((folder) => `100644 ${baseCommit}\t${folder}.clicksmith-entry`);
      await this.git.run(["update-index", "-z", "--index-info"], { input: pathList(entries) });
      for (const folder of unopened) opened.add(folder);
    }
  }

  /** Deletes the untracked files that are not ignored. */
  async clean(isKept: (path: RawPath) => boolean): Promise<void> {
    const untracked = (await readStatus(this.git)).untracked.filter((name) => !isKept(name));
    for (const name of untracked) await fs.promises.rm(this.pathOf(name), { recursive: true, force: true });
    if (untracked.some((name) => name.endsWith(".gitignore"))) await this.clean(isKept);
  }

  /** The mode and object of each path in the index. */
  async entries(): Promise<Map<RawPath, { mode: string; object: string }>> {
    const entries = new Map<RawPath, { mode: string; object: string }>();
    for (const line of await this.git.records(["ls-files", "-z", "--stage"])) {
      const object = line.slice(7, line.indexOf(" ", 7));
      entries.set(line.slice(line.indexOf("\t") + 1), { mode: line.slice(0, 6), object });
    }
    return entries;
  }

  pathOf(name: RawPath): Buffer {
    return onDisk(this.root, name);
  }
}
