import type { Run } from "@clicksmith/protocol";
import type { Base, Sandbox, Version } from "../sandbox/types.js";
import type { Foreseen } from "./changes.js";

export interface LandingRequest {
  run: Run;
  message: string;
  noVerify?: boolean;
  trustHooks?: boolean;
  toCurrentBranch?: boolean;
  /** A furnished checkout for the hooks to run in. Its files may be left in any state. */
  hookSandbox(): Promise<Sandbox>;
}

export interface ApplyRequest extends LandingRequest {
  version: Version;
  commit: boolean;
}

export interface Landed {
  runId: string;
  action: "apply" | "revert";
  /** Where it landed, which `toCurrentBranch` can make differ from where the run began. */
  branch: string | null;
  /** The run's `revert` record, as it now stands. */
  revert: NonNullable<Run["revert"]>;
}

/**
 * Stores that a landing took place. It is called before the journal is dropped,
 * and so again, by `recover` or the next landing of any run, if the daemon died or this threw.
 */
export type RecordLanding = (landed: Landed) => void;

export interface MergedWithToday {
  base: Base;
  /** Whether `base` is a snapshot of uncommitted work, and not HEAD. */
  includeUncommitted: boolean;
  /** It has conflict markers in the files that `conflicts` names. */
  tree: string;
  conflicts: string[];
}

/** The user's working tree. Whatever writes to it waits its turn in one queue, and is whole or changes nothing. */
export interface MainTree {
  /** Says that this version may be applied next, so that what can be worked out ahead is. */
  expect(version: Version): void;
  apply(request: ApplyRequest, record: RecordLanding): Promise<void>;
  /** Undoes an apply by a new commit if it made one. Else, and for an unapplied inplace run, in the working files. */
  revert(request: LandingRequest, record: RecordLanding): Promise<void>;
  /** Merges a version with the main tree as it is today, uncommitted work included, and touches neither. */
  mergeWithToday(version: Version): Promise<MergedWithToday>;
  /** Finishes or undoes a landing that a crash cut short, and removes its locks. */
  recover(record: RecordLanding): Promise<void>;
  /** Stops a hook that is running, and waits for the landings under way. */
  close(): Promise<void>;
}

/** A difference between two trees, each named by anything that git can turn into one. */
export interface Step {
  from: string;
  to: string;
}

/** An apply or a revert, as the steps that it takes. */
export interface Landing {
  action: Landed["action"];
  request: LandingRequest;
  /** What to commit on top of HEAD. */
  commit?: Step;
  /** What to do to the working files, where that is not simply what the commit does. */
  files?: Step;
  /** The tree that a revert takes the files back to, where they held the change before the landing. */
  original?: string;
  foreseen?: Foreseen;
}
