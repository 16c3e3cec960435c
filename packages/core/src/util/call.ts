import type { Readable } from "node:stream";
import type { OperationName, Output, Parsed } from "@clicksmith/protocol";

export type Caller =
  | { role: "owner" }
  | { role: "panel"; pairingId: string }
  | { role: "devserver" }
  | { role: "agent"; agentId: string }
  | { role: "waiter" }
  | { role: "looker"; runId: string }
  | { role: "anyone" };

export const OWNER: Caller = { role: "owner" };

export interface Call {
  caller: Caller;
  /** Aborts when the caller has gone. Only waits, and work that has stored nothing yet, should stop. */
  signal?: AbortSignal;
}

export type OperationResult<N extends OperationName> = Output<N, Readable>;

/** A method for each operation of one table. Its input is already checked, and its caller's role allowed. */
export type Handlers<Table> = {
  [N in keyof Table & OperationName]: (
    input: Parsed<N>,
    call: Call,
  ) => OperationResult<N> | Promise<OperationResult<N>>;
};
