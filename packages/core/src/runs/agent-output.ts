import { LIMITS } from "@clicksmith/protocol";
import type { OnOutput } from "../agents/turns/turn.js";
import { AppendFile } from "../storage/append-file.js";
import type { RunStore } from "./run-store.js";

/** Writes what a run's agent and `setup` print to `agent.log`, and announces it. */
export class AgentOutput {
  readonly #store: RunStore;
  readonly #runId: string;
  readonly #file: AppendFile;

  constructor(store: RunStore, runId: string) {
    this.#store = store;
    this.#runId = runId;
    this.#file = new AppendFile(store.filesOf(runId).log);
  }

  readonly write: OnOutput = (stream, chunk) => {
    if (this.#file.append(chunk) > LIMITS.agentLogBytes)
      throw new Error("The agent's output passed the limit of 1 GB, so it was stopped.");
    this.#store.announce(this.#runId, { type: "agent-log", stream, chunk });
  };

  close(): void {
    this.#file.close();
  }
}
