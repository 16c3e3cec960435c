import type { Readable } from "node:stream";
import type { Bundle, Output, Parsed, Run as RunRecord } from "@clicksmith/protocol";
import type { Agents } from "../agents/agents.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { ProjectSettings } from "../config/project-settings.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import { requireBundle } from "./bundle.js";
import { listHunks, listRuns, streamDiff, streamFile } from "./queries.js";
import { resumeCommand } from "./resume-command.js";
import type { RunStore } from "./run-store.js";

type OneRun = { runId: string };

interface RunReadsOptions {
  config: DaemonConfig;
  settings: ProjectSettings;
  sandboxes: () => Sandboxes;
  agents: Pick<Agents, "vendorSessionOf">;
}

/** The operations that only read a run. */
export class RunReads {
  readonly store: RunStore;
  readonly #options: RunReadsOptions;

  constructor(store: RunStore, options: RunReadsOptions) {
    this.store = store;
    this.#options = options;
  }

  listRuns(input: Parsed<"listRuns">): Output<"listRuns"> {
    return listRuns(this.store, input);
  }

  getRun({ runId }: OneRun): RunRecord {
    return this.store.get(runId);
  }

  getBundle({ runId }: OneRun): Bundle {
    return requireBundle(this.#options.config.storageRoot, this.store.get(runId).runId);
  }

  getPlan({ runId }: OneRun): Readable {
    return streamFile(this.store, runId, "plan");
  }

  getLog({ runId }: OneRun): Readable {
    return streamFile(this.store, runId, "log");
  }

  getDiff(input: Parsed<"getDiff">): Promise<Readable> {
    return streamDiff(this.#options.config.root, this.store, this.#options.sandboxes, input);
  }

  getHunks({ runId, turn }: Parsed<"getHunks">): Promise<Output<"getHunks">> {
    return listHunks(this.#options.config.root, this.store.get(runId), turn);
  }

  getResumeCommand({ runId }: OneRun): Promise<Output<"getResumeCommand">> {
    const { config, settings, agents } = this.#options;
    return resumeCommand(this.store.get(runId), config.root, settings.accepted.providers, agents);
  }
}
