import path from "node:path";
import { replaceFile } from "@clicksmith/discovery";
import { quoteConfigValue } from "../git/config.js";
import type { RepositoryLayout } from "../git/git-dirs.js";
import { branchOf, branchRef } from "../git/refs.js";
import { readText } from "../util/files.js";
import type { Metadata } from "./metadata.js";
import {
  AGENT_CONFIG,
  type PrivateGitDirOptions,
  type UsersRefs,
  writePointer,
  writePrivateGitDir,
} from "./private-git-dir.js";
import type { PendingCommit } from "./sandbox.js";
import type { Trash } from "./trash.js";

/** A sandbox's own git directories. Unconfined there is one. With confinement, the user and the agent each have one. */
export class SandboxGitDirs {
  /** The one that the agent, the checks and the hooks use. */
  readonly forProcesses: string;
  readonly #repository: RepositoryLayout;
  readonly #metadata: Metadata;
  readonly #root: string;
  readonly #trash: Trash;

  constructor(
    repository: RepositoryLayout,
    metadata: Metadata,
    root: string,
    confines: boolean,
    trash: Trash,
  ) {
    this.forProcesses = confines ? metadata.confinedGitDir : metadata.gitDir;
    this.#repository = repository;
    this.#metadata = metadata;
    this.#root = root;
    this.#trash = trash;
  }

  /** Where HEAD stands in the one that the user commits to. It is read from plain files, so no config is loaded. */
  get usersHead(): string {
    const { gitDir, runId } = this.#metadata;
    return ["HEAD", branchRef(runId)].map((name) => readText(path.join(gitDir, name))).join();
  }

  /** Whether `usersHead` has moved on from `known`, or from the base commit if none is known. */
  hasCommitted(known: string | undefined, { baseCommit }: { baseCommit: string }): boolean {
    return known ? this.usersHead !== known : !this.usersHead.includes(baseCommit);
  }

  /** Makes them anew, on the sandbox's branch at `commit`, with the daemon's index. */
  reset(commit: string, refs: UsersRefs): void {
    const branch = branchOf(this.#metadata.runId);
    for (const target of this.#all()) this.#write(target, { commit, branch, refs, config: AGENT_CONFIG });
    this.point();
  }

  /** Makes the processes' one look like the user's own, just before a commit. */
  resetForHooks({ head, branch, hooksDir }: PendingCommit, refs: UsersRefs, excluded: string[]): void {
    const config = `[core]\nhooksPath = ${quoteConfigValue(hooksDir)}\n`;
    this.#write(this.forProcesses, { commit: head, branch, refs, config, excluded });
  }

  /** For a spare, whose copies of the user's refs may be hours old. */
  updateRefs({ packed }: UsersRefs): void {
    for (const target of this.#all()) replaceFile(path.join(target, "packed-refs"), packed);
  }

  /** Writes `.git`. An agent, or `git worktree repair`, may have pointed it at the user's repository. */
  point(): void {
    writePointer(path.join(this.#root, ".git"), this.#metadata.gitDir);
    writePointer(this.#metadata.confinedPointer, this.forProcesses);
  }

  #all(): Set<string> {
    return new Set([this.#metadata.gitDir, this.forProcesses]);
  }

  #write(target: string, options: Omit<PrivateGitDirOptions, "repository" | "index">): void {
    const shared = { repository: this.#repository, index: this.#metadata.index };
    this.#trash.discard(writePrivateGitDir(target, { ...shared, ...options }));
  }
}
