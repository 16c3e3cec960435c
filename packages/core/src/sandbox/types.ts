import type { Readable } from "node:stream";
import type { Execution, Isolation, SandboxInfo, TurnResult } from "@clicksmith/protocol";
import type { RawPath } from "../git/status.js";
import type { Jail } from "../process/types.js";

/** What a sandbox starts from. With uncommitted work included, or in place, `commit` is a snapshot on top of HEAD. */
export interface Base {
  commit: string;
  /** The branch that is checked out in the main tree, or null on a detached HEAD. */
  branch: string | null;
  /** What git ignores in the main tree, which the same look at it has shown. */
  ignored?: RawPath[];
}

/** A git tree on a base commit. */
export type Version = Pick<TurnResult, "baseCommit" | "tree">;
export type Snapshot = Pick<TurnResult, "baseCommit" | "tree" | "files" | "ignoredChanges">;

export interface SandboxRequest extends Pick<Base, "ignored"> {
  runId: string;
  isolation: Isolation;
  baseCommit: string;
  /** From `pathFor`, or that of an earlier run of the conversation, whose sandbox may still be going. */
  path: string;
}

/** The checkout that waits for the next run. */
export interface Spare {
  /** Changes whenever anything that a waiting agent could have seen is made anew. */
  edition: string;
  runId: string;
  path: string;
  baseCommit: string;
  /** An agent started in this, with `path` as its folder, keeps working when the run takes the spare. */
  jail: Jail;
}

/** Ends the agent that waits in this edition of the spare, if one does. */
export type Evict = (edition: string) => Promise<void>;

export interface Sandbox {
  readonly info: SandboxInfo;
  readonly jail: Jail;
  /** The edition of the spare that this was, unchanged. An agent that waited in that one now stands here. */
  readonly spareEdition?: string;
  /** Brings in dependencies and ignored files and runs `setup`, once. Throws `SETUP_FAILED`. */
  furnish(options: { signal?: AbortSignal; onOutput?: (chunk: string) => void }): Promise<void>;
  /** Takes the files as they are, keeps them by a ref for this turn, and replaces `patchFile` with their patch. */
  snapshot(turn: number, patchFile: string): Promise<Snapshot>;
  /** Makes the files those of `version`, whose base becomes the sandbox's. In place it does nothing. */
  restore(version: Version): Promise<void>;
  /**
   * During `work`, the sandbox's `.git` leads to `gitDir`, which the jail may write and which is given the
   * index of the last `restore`. Not for a sandbox in place.
   */
  withGitDir<Result>(gitDir: string, work: (jail: Jail) => Promise<Result>): Promise<Result>;
  /** Deletes the checkout and its branch. The path is free when it settles; slow work goes on afterwards. */
  dispose(): Promise<void>;
}

export interface Sandboxes {
  /** Throws `NOT_A_REPOSITORY`, `NO_COMMITS`, `UNKNOWN_REF` or `DIRTY_TREE`. */
  resolveBase(execution: Execution): Promise<Base>;
  /**
   * Gets a spare ready for such a run, and gives it where an agent can wait in it, which takes a jail.
   * Calling it again is cheap. It never rejects. `evict` is awaited before that edition is changed or deleted.
   */
  prepare(execution: Execution, evict?: Evict): Promise<Spare | undefined>;
  /** The spare's id if it has not been claimed, else a new one. Hand it back if its run does not start. */
  claimRunId(): { runId: string; release(): void };
  pathFor(runId: string, isolation: Isolation): Promise<string>;
  /** Checks out the base. A worktree falls back to a branch where git cannot make one. */
  open(request: SandboxRequest): Promise<Sandbox>;
  /** The sandbox of a run from before a restart, with its files as they were left, if it is still there. */
  attach(runId: string, info: SandboxInfo): Promise<Sandbox | undefined>;
  /** A version's patch. It needs no sandbox. */
  patchOf(version: Version): Promise<Readable>;
  /** Removes what a killed daemon left half made, and all sandboxes but these runs' and those that are open. */
  sweep(keepRunIds: ReadonlySet<string>): Promise<void>;
  /** Waits for clean-up that is under way. */
  close(): Promise<void>;
}
