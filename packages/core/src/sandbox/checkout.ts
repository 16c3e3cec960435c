import fs from "node:fs/promises";
import { awayEnv, type Origin } from "../git/away.js";
import { type GitOptions, git } from "../git/git.js";
import { onDisk, splitRecords } from "../git/paths.js";
import { OWN_INDEX_SETTINGS } from "../git/settings.js";
import { stage, unstagedChanges } from "../git/stage.js";
import {
  GITLINK_MODE,
  pathList,
  type RawPath,
  readStatus,
  type Status,
  WITH_IGNORED,
} from "../git/status.js";

const STATUS = [WITH_IGNORED, "--ignore-submodules=dirty"];

const SETTINGS = {
  ...OWN_INDEX_SETTINGS,
  // Each of these lets git skip a look at a file, and so miss an edit.
  "core.fsmonitor": "false",
  "core.untrackedCache": "false",
  "core.ignoreStat": "false",
  "core.trustctime": "true",
  "core.checkStat": "default",
  "sparse.expectFilesOutsideOfPatterns": "false",
  "index.sparse": "false",
  "checkout.workers": "0",
};

/**
 * A folder of files and an index of them. Git works on it under the user's own git directory, so their
 * attributes, filters and sparse patterns hold, and no `.git` that an agent could write is ever read.
 */
export class Checkout {
  readonly files: string;
  readonly #origin: Origin;
  readonly #index: string;

  constructor(origin: Origin, files: string, index: string) {
    this.files = files;
    this.#origin = origin;
    this.#index = index;
  }

  /** For a git command on these files. */
  async options(): Promise<GitOptions> {
    const env = {
      ...(await awayEnv(this.#origin, SETTINGS)),
      GIT_DIR: this.#origin.gitDir,
      GIT_WORK_TREE: this.files,
      GIT_INDEX_FILE: this.#index,
    };
    return { cwd: this.files, env, detached: true };
  }

  /** Writes the files that differ from this tree's. Untracked ones stay. */
  async moveTo(tree: string): Promise<void> {
    await git(["read-tree", "--reset", "-u", "--no-recurse-submodules", tree], await this.options());
  }

  async status(): Promise<Status> {
    return readStatus(STATUS, await this.options());
  }

  /** Makes the index match the files, and gives the status that it went by. */
  async stageAll(
    baseCommit: string,
    isLeftOut: (path: RawPath) => boolean,
    isSettled: boolean,
    opened: readonly RawPath[] = [],
  ): Promise<Status> {
    const options = await this.options();
    const reading = readStatus(STATUS, {
      ...options,
      env: { ...options.env, GIT_OPTIONAL_LOCKS: isSettled ? "0" : "1" },
    });
    // Under an unsettled index git reads the files again. Status then saves what it learns, for the steps after it.
    if (!isSettled) await reading;
    await stage(
      reading.then((found) => unstagedChanges(found, isLeftOut)),
      options,
    );
    const status = await reading;

    // One that is empty, or has a name that git refuses, comes up again however often it is opened.
    const repositories = status.untracked.filter(
      (name) => name.endsWith("/") && !isLeftOut(name) && !opened.includes(name),
    );
    const replacedFile = status.tracked.some(
      ({ path, modes }) => modes.file === GITLINK_MODE && modes.index !== GITLINK_MODE && !isLeftOut(path),
    );
    if (repositories.length === 0 && !replacedFile) return status;
    // A scaffolder's `git init` would hide its files. Git looks into a folder once the index names anything
    // in it, and the next round finds that this entry has no file.
    const entries = repositories.map((folder) => `100644 ${baseCommit}\t${folder}.clicksmith-entry`);
    await git(["update-index", "-z", "--index-info"], { ...options, input: pathList(entries) });
    return this.stageAll(baseCommit, isLeftOut, isSettled, [...opened, ...repositories]);
  }

  /** Deletes the untracked files that are not ignored. */
  async clean(isKept: (path: RawPath) => boolean): Promise<void> {
    const untracked = (await this.status()).untracked.filter((name) => !isKept(name));
    for (const name of untracked) await fs.rm(this.pathOf(name), { recursive: true, force: true });
    if (untracked.some((name) => name.endsWith(".gitignore"))) await this.clean(isKept);
  }

  /** The mode and object of each path in the index. */
  async entries(): Promise<Map<RawPath, { mode: string; object: string }>> {
    const { stdout } = await git(["ls-files", "-z", "--stage"], await this.options());
    const entries = new Map<RawPath, { mode: string; object: string }>();
    for (const line of splitRecords(stdout)) {
      const object = line.slice(7, line.indexOf(" ", 7));
      entries.set(line.slice(line.indexOf("\t") + 1), { mode: line.slice(0, 6), object });
    }
    return entries;
  }

  pathOf(name: RawPath): Buffer {
    return onDisk(this.files, name);
  }
}
