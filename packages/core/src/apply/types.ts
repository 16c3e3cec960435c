import type { Run } from "@clicksmith/protocol";
import type { TreeChange } from "../git/merge-trees.js";
import type { Sandbox, Version } from "../sandbox/sandbox.js";

export interface TransactionRequest {
  run: Run;
  message: string;
  noVerify?: boolean;
  trustHooks?: boolean;
  toCurrentBranch?: boolean;
  /** A new branch to make at HEAD, switch to and commit on. */
  branch?: string;
  /** Aborting ends a hook, signer or filter that is running, and leaves the main tree as it was. */
  signal: AbortSignal;
  /** A provisioned checkout for the hooks to run in. Its files may be left in any state. */
  hookSandbox(): Promise<Sandbox>;
}

export interface ApplyRequest extends TransactionRequest {
  version: Version;
  commit: boolean;
}

/** An apply or a revert, as the steps that it takes. */
export interface Transaction {
  action: TransactionOutcome["action"];
  request: TransactionRequest;
  /** What to commit on top of HEAD. */
  commit?: TreeChange;
  /** What to do to the working files, where that is not simply what the commit does. */
  files?: TreeChange;
  /** The tree that a revert takes the files back to, where they held the change before the apply. */
  original?: string;
}

export interface TransactionOutcome {
  runId: string;
  action: "apply" | "revert";
  /** The branch that it went to. With `toCurrentBranch` or `branch` that may not be the one on which the run began. */
  branch: string | null;
  /** The run's `revert` record, as it now stands. */
  revert: NonNullable<Run["revert"]>;
}

/**
 * Stores that a transaction took place. It is called before the journal is deleted. So if the daemon dies or this
 * throws, it is called again, by the recovery or by the next transaction of any run.
 */
export type RecordOutcome = (outcome: TransactionOutcome) => void;
