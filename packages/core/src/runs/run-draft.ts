import fs from "node:fs";
import path from "node:path";
import type { Bundle, Execution, Run } from "@clicksmith/protocol";
import type { Base } from "../sandbox/base.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import { writeJson } from "../storage/json-file.js";
import type { RunFiles } from "../storage/layout.js";
import { newId } from "../util/ids.js";
import type { RunStore } from "./run-store.js";
import type { WarmAgent } from "./warm-slot.js";

/** What a run has before it is stored, all of which can be given back. */
export class RunDraft {
  readonly runId: string;
  warm: WarmAgent | undefined;
  readonly #store: RunStore;
  readonly #sandboxes: Sandboxes;
  readonly #claim: ReturnType<Sandboxes["claimRunId"]> | undefined;
  readonly #folderName: string | undefined;
  #sandbox: Sandbox | undefined;

  /** The run that follows `previous` works in the same folder, so it cannot take the spare. */
  constructor(store: RunStore, sandboxes: Sandboxes, previous: Run | undefined) {
    this.#store = store;
    this.#sandboxes = sandboxes;
    this.#claim = previous ? undefined : sandboxes.claimRunId();
    this.#folderName = previous && path.basename(previous.sandbox.path);
    this.runId = this.#claim?.runId ?? newId();
  }

  async open({ isolation }: Execution, base: Base, signal: AbortSignal): Promise<Sandbox> {
    const { runId } = this;
    const request = { runId, isolation, baseCommit: base.commit, ignored: base.ignored };
    this.#sandbox = await this.#sandboxes.open({ ...request, name: this.#folderName }, signal);
    return this.#sandbox;
  }

  writeFiles(bundle: Bundle): void {
    writeNewRunFiles(this.#store.filesOf(this.runId), bundle);
  }

  /** A variant that was stored before another could not be has been seen, so it stays, as a failed run. */
  async abandon(cause: string): Promise<void> {
    await this.warm?.agent.release();
    if (this.#store.entry(this.runId)) return this.#store.fail(this.runId, "error", { error: cause });
    await this.#sandbox?.dispose();
    fs.rmSync(this.#store.filesOf(this.runId).folder, { recursive: true, force: true });
    this.#claim?.release();
  }
}

export function writeNewRunFiles(files: RunFiles, bundle: Bundle): void {
  writeJson(files.bundle, bundle);
  for (const file of [files.plan, files.diff, files.log]) fs.writeFileSync(file, "", { mode: 0o600 });
}
