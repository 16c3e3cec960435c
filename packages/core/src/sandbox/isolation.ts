import type { Isolation } from "@clicksmith/protocol";

/** How a kind of isolation changes a run. Code outside `sandbox/` asks this, and never compares the kind's name. */
export interface IsolationRules {
  /** The base is a snapshot of the working files, so they need not be clean. */
  startsFromFiles: boolean;
  /** The agent edits the user's own files. So only one run works at a time, and its change is there before Apply. */
  editsMainTree: boolean;
  /** The files can be put back to an earlier turn, or merged with the user's later work. */
  canRewind: boolean;
  /** Checks, hooks and previews can use the sandbox without writing to the user's files. */
  runsTools: boolean;
}

const CHECKOUT = { startsFromFiles: false, editsMainTree: false, canRewind: true, runsTools: true };
const IN_PLACE = { startsFromFiles: true, editsMainTree: true, canRewind: false, runsTools: false };

export function rulesOf({ isolation }: { isolation: Isolation }): IsolationRules {
  return isolation === "inplace" ? IN_PLACE : CHECKOUT;
}
