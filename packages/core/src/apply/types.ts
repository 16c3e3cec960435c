import type { Run } from "@clicksmith/protocol";
import type { Base, Sandbox, Version } from "../sandbox/types.js";

export interface LandingRequest {
  run: Run;
  message: string;
  noVerify?: boolean;
  trustHooks?: boolean;
  toCurrentBranch?: boolean;
  /** A furnished checkout for the hooks to run in. Its files may be left in any state. */
  hookSandbox(): Promise<Sandbox>;
}

export interface Landed {
  runId: string;
  action: "apply" | "revert";
  /** The run's `revert` record, as it now stands. */
  revert: NonNullable<Run["revert"]>;
}

/**
 * Stores that a landing took place. It is called before the journal is dropped,
 * and so again by `recover` if the daemon died in between.
 */
export type RecordLanding = (landed: Landed) => void;

/** The user's working tree. Whatever writes to it waits its turn in one queue, and is whole or changes nothing. */
export interface MainTree {
  apply(
    request: LandingRequest & { version: Version; commit: boolean },
    record: RecordLanding,
  ): Promise<void>;
  /** Undoes an apply: by a new commit if it made one, else in the working files. */
  revert(request: LandingRequest, record: RecordLanding): Promise<void>;
  /**
   * Merges a version with the main tree as it is today, uncommitted work included, and touches neither.
   * The tree has conflict markers in the files that `conflicts` names.
   */
  mergeWithToday(version: Version): Promise<{ base: Base; tree: string; conflicts: string[] }>;
  /** Finishes or undoes a landing that a crash cut short, and removes its locks. */
  recover(record: RecordLanding): Promise<void>;
}
