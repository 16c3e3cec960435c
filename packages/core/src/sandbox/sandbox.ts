import type { SandboxInfo, TurnResult } from "@clicksmith/protocol";
import type { ConfinementPolicy } from "../process/confinement/policy.js";

/** A git tree on a base commit. */
export type Version = Pick<TurnResult, "baseCommit" | "tree">;
export type Snapshot = Pick<TurnResult, "baseCommit" | "tree" | "files" | "ignoredChanges">;

export type SetAside = (tree: string, signal: AbortSignal) => Promise<void>;

export interface ProvisionOptions {
  signal: AbortSignal;
  /** Gets the output of `setup`. If it throws, `setup` is stopped. */
  onOutput?: (chunk: string) => void;
  /** False does not wait for `node_modules`, unless `setup` has to run. */
  needsDependencies?: boolean;
}

/** A commit that the user's hooks are about to judge. */
export interface PendingCommit {
  head: string;
  /** The user's branch, or null on a detached HEAD. */
  branch: string | null;
  tree: string;
  hooksDir: string;
}

/** Where a run's agent works: a checkout of its own, or the user's working files. */
export interface Sandbox {
  readonly info: SandboxInfo;
  readonly policy: ConfinementPolicy;
  /** Its repository or `worktreeDir` has moved, or an earlier release made it. Take its work, then dispose of it. */
  readonly isStale: boolean;
  /** False once the user has deleted its files or its metadata. */
  readonly exists: boolean;
  /** Waits for the dependencies and runs `setup`, once. Throws `SETUP_FAILED`. */
  provision(options: ProvisionOptions): Promise<void>;
  /** Takes the files as they are, keeps them by a ref for this turn, and replaces `patchFile` with their patch. */
  snapshot(turn: number, patchFile: string, signal: AbortSignal): Promise<Snapshot>;
  /** The files as they are, while the agent works. It keeps nothing, and changes nothing that a snapshot reads. */
  peek(signal: AbortSignal): Promise<Version>;
  /** Makes the files those of `version`, whose base becomes the sandbox's. */
  restore(version: Version, signal: AbortSignal): Promise<void>;
  /** Whether a check has changed files since the last snapshot or restore, or git would now write them differently. */
  needsRestore(signal: AbortSignal): Promise<boolean>;
  /** Whether the user has edited or committed here since the last snapshot or restore. */
  hasHandEdits(signal: AbortSignal): Promise<boolean>;
  /**
   * Runs `work`, and notes what changes meanwhile so that it stays out of the patch. The user may have made some of
   * those changes, so `setAside` first gets a tree that holds them.
   */
  runChecks(work: () => Promise<void>, setAside: SetAside, signal: AbortSignal): Promise<void>;
  /** Stages a commit on the user's branch, in a git directory that hooks may write. It lasts until `restore`. */
  stageForHooks(commit: PendingCommit, signal: AbortSignal): Promise<{ gitDir: string }>;
  /** Removes the checkout, its git directory and its branch. The path is free when it settles. */
  dispose(): Promise<void>;
}
