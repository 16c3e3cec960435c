import fs from "node:fs";
import { isOpen, type Run, type TurnResult } from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { RunAgent } from "../agents/run-agent.js";
import type { Sandbox, Version } from "../sandbox/types.js";
import { briefFile } from "./agent-spec.js";
import type { Parts } from "./parts.js";
import { Task } from "./task.js";

const MAX_TIMER_MS = 2 ** 31 - 1;

/** What an unfinished run holds while this daemon lives: its sandbox, its agent and their work. */
export class LiveRun {
  readonly runId: string;
  /** Follow-up, apply, discard and revert take turns, and each judges the state that the last one left. */
  readonly exclusive = pLimit(1);
  readonly turn = new Task();
  readonly checks = new Task();
  agent: RunAgent | undefined;
  /** Checks or hooks have run in the sandbox, so its files may no longer be the agent's alone. */
  isDisturbed = false;
  readonly #parts: Parts;
  #sandbox: Sandbox | undefined;
  #expiry: NodeJS.Timeout | undefined;

  constructor(parts: Parts, runId: string) {
    this.#parts = parts;
    this.runId = runId;
  }

  get run(): Run {
    return this.#parts.store.get(this.runId);
  }

  /** The last turn's result, unless taking it failed. */
  get result(): TurnResult | undefined {
    const { turn, turns } = this.run;
    return turns.find((each) => each.turn === turn);
  }

  adopt(sandbox: Sandbox): void {
    this.#sandbox = sandbox;
  }

  /** The run's sandbox, made again from its last result if it is gone. */
  async sandbox(): Promise<Sandbox> {
    if (this.#sandbox && fs.existsSync(this.#sandbox.info.path)) return this.#sandbox;
    await this.#releaseAgent();
    // Deleted by hand, it still holds its branch and its place.
    await this.#sandbox?.dispose();
    const { runId, baseCommit, sandbox: info, turns } = this.run;
    const attached = await this.#parts.sandboxes.attach(runId, info);
    this.isDisturbed = attached !== undefined && this.result !== undefined;
    this.#sandbox = attached ?? (await this.#parts.sandboxes.open({ ...info, runId, baseCommit }));
    const last = turns.at(-1);
    if (!attached && last) await this.show(last);
    return this.#sandbox;
  }

  /** Makes the sandbox's files those of a version. In place they are the user's, and stay as they are. */
  async show(version: Version): Promise<void> {
    if (this.run.isolation !== "inplace") await (await this.sandbox()).restore(version);
    this.isDisturbed = false;
  }

  /** An abandoned run gives up its sandbox. Its results are kept by refs, so it can still be applied. */
  expireLater(): void {
    clearTimeout(this.#expiry);
    const { config, log } = this.#parts.context;
    const leftMs = Date.parse(this.run.updatedAt) + config.sandboxTtlMs - Date.now();
    const expire = async (): Promise<void> => {
      if (isOpen(this.run.status) && this.result) await this.clear();
    };
    const onTime = (): void =>
      void this.exclusive(expire).catch((error) =>
        log.warn("An abandoned sandbox could not be removed.", error),
      );
    this.#expiry = setTimeout(onTime, Math.max(0, Math.min(leftMs, MAX_TIMER_MS))).unref();
  }

  /** Ends its processes and deletes its sandbox. */
  async clear(): Promise<void> {
    await this.rest();
    const sandbox = this.#sandbox ?? (await this.#parts.sandboxes.attach(this.runId, this.run.sandbox));
    this.#sandbox = undefined;
    await sandbox?.dispose();
    fs.rmSync(briefFile(this.#parts.context.config, this.runId), { force: true });
  }

  /** Ends what goes on in the sandbox between turns, and leaves its files. */
  async rest({ keepAgent = false } = {}): Promise<void> {
    clearTimeout(this.#expiry);
    await Promise.all([this.checks.stop(), keepAgent ? undefined : this.#releaseAgent()]);
  }

  async #releaseAgent(): Promise<void> {
    const { agent } = this;
    this.agent = undefined;
    await agent?.release();
  }
}
