import fs from "node:fs";
import {
  ClickSmithError,
  isOpen,
  isWorking,
  messageOf,
  Run,
  type RunEvent,
  type RunStatus,
} from "@clicksmith/protocol";
import type * as z from "zod";
import type { DaemonConfig } from "../config/daemon-config.js";
import { relocate } from "../sandbox/relocate.js";
import type { EventBus } from "../storage/event-bus.js";
import type { EventLog } from "../storage/event-log.js";
import { writeJson } from "../storage/json-file.js";
import { type RunFiles, runFiles } from "../storage/layout.js";
import { prepareFolders } from "../storage/prepare-folders.js";
import { newestFirst, orSkip, type Records } from "../storage/records.js";
import { now } from "../util/clock.js";
import type { Logger } from "../util/log.js";
import { missingEvents, type NewRunEvent } from "./closing-events.js";
import { assertCanBecome, noSuchRun } from "./transitions.js";

const RETRY_MS = 1000;

const RunEntry = Run.pick({
  runId: true,
  sessionId: true,
  laterSessionIds: true,
  conversationId: true,
  createdAt: true,
  status: true,
  isolation: true,
  groupId: true,
});
export type RunEntry = z.infer<typeof RunEntry>;

/** Keeps runs on disk, with a small entry for each in memory. Every change of status goes through `move`. */
export class RunStore {
  readonly #config: DaemonConfig;
  readonly #events: EventBus;
  readonly #entries = new Map<string, RunEntry>();
  /** The unfinished runs that this daemon has written. They outlive a `git clean` of their folder. */
  readonly #held = new Map<string, Run>();
  /** The runs from before this daemon whose logs it has not yet looked at. */
  readonly #unchecked = new Set<string>();
  readonly #listeners = new Set<(run: Run) => void>();
  readonly #onDamaged: (error: unknown) => void;
  #records: Records | undefined;
  #isClosed = false;

  constructor(config: DaemonConfig, events: EventBus, log: Logger) {
    this.#config = config;
    this.#events = events;
    this.#onDamaged = (error) => log.warn(messageOf(error));
  }

  async load(records: Records): Promise<void> {
    this.#records = records;
    for (const entry of await records.runs(RunEntry, this.#onDamaged)) {
      // A finished run is checked whole only when it is asked for. The others are about to be recovered.
      if (!isFinished(entry.status) && !orSkip(() => records.run(entry.runId, Run), this.#onDamaged))
        continue;
      this.#entries.set(entry.runId, entry);
      this.#unchecked.add(entry.runId);
    }
  }

  filesOf(runId: string): RunFiles {
    return runFiles(this.#config.storageRoot, runId);
  }

  entry(runId: string): RunEntry | undefined {
    return this.#entries.get(runId);
  }

  /** Newest first. */
  entries(): RunEntry[] {
    return [...this.#entries.values()].sort(newestFirst);
  }

  some(matches: (entry: RunEntry) => boolean): RunEntry | undefined {
    for (const entry of this.#entries.values()) if (matches(entry)) return entry;
    return undefined;
  }

  find(runId: string): Run | undefined {
    const run =
      this.#held.get(runId) ?? (this.#entries.has(runId) ? this.#records?.run(runId, Run) : undefined);
    const { root } = this.#config;
    if (!run || run.repoRoot === root) return run;
    const sandbox = { ...run.sandbox, path: relocate(run.sandbox.path, run.repoRoot, root) };
    return { ...run, repoRoot: root, sandbox };
  }

  /** For what looks at many runs, where one that was deleted or damaged must cost no other. */
  peek(runId: string): Run | undefined {
    return orSkip(() => this.find(runId), this.#onDamaged);
  }

  get(runId: string): Run {
    const run = this.find(runId);
    if (run) return run;
    if (!this.#entries.has(runId)) throw noSuchRun(runId);
    throw new ClickSmithError(
      "RUN_NOT_FOUND",
      `${this.filesOf(runId).folder} was deleted, as \`git clean -x\` does, and run ${runId} with it. A commit that it made is untouched, and \`git revert\` undoes one.`,
    );
  }

  save(run: Run): Run {
    // An older log's missing events follow from the state before this change, so they are added first.
    this.logOf(run.runId);
    this.#write(run);
    return this.#hold(run);
  }

  /**
   * Ends a turn or an apply as failed. That cannot be refused, though a full disk may be the very cause:
   * the state changes at once in memory, and is stored and announced when the disk has room.
   */
  fail(runId: string, status: "error" | "apply-error", changes: Partial<Run>): void {
    const failed = this.#hold({ ...this.get(runId), ...changes, status, updatedAt: now() });
    const store = (): void => {
      if (this.#isClosed || this.#held.get(runId) !== failed) return;
      try {
        this.#write(failed);
        this.announceState(runId);
      } catch {
        setTimeout(store, RETRY_MS).unref();
      }
    };
    store();
  }

  update(runId: string, changes: Partial<Omit<Run, "status">>): Run {
    return this.save({ ...this.get(runId), ...changes, updatedAt: now() });
  }

  move(runId: string, status: RunStatus, changes: Partial<Run> = {}): Run {
    const run = this.get(runId);
    assertCanBecome(run, status);
    return this.save({ ...run, ...changes, status, updatedAt: now() });
  }

  announce(runId: string, event: NewRunEvent): void {
    this.logOf(runId).append({ ts: now(), runId, ...event });
  }

  /** Announces whatever the run's state calls for that its log does not yet say. */
  announceState(runId: string): void {
    const run = this.get(runId);
    for (const event of missingEvents(run, this.logOf(runId).last(), this.filesOf(runId)))
      this.announce(runId, event);
  }

  /** A daemon can die between storing a state and announcing it, so an old log is completed on first use. */
  logOf(runId: string): EventLog<RunEvent> {
    if (this.#unchecked.delete(runId) && this.peek(runId)) this.announceState(runId);
    return this.#events.log("run", runId);
  }

  onChange(listener: (run: Run) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** An open run whose folder was deleted is stored again, so that the next daemon can still apply it. */
  close(): void {
    this.#isClosed = true;
    for (const run of this.#held.values()) {
      if (!fs.existsSync(this.filesOf(run.runId).run)) orSkip(() => this.#write(run), this.#onDamaged);
    }
  }

  #write(run: Run): void {
    prepareFolders(this.#config);
    writeJson(this.filesOf(run.runId).run, run);
  }

  #hold(run: Run): Run {
    this.#entries.set(run.runId, RunEntry.parse(run));
    if (isFinished(run.status)) this.#held.delete(run.runId);
    else this.#held.set(run.runId, run);
    for (const listener of this.#listeners) listener(run);
    return run;
  }
}

/** It has no sandbox, and never will again. */
export function isFinished(status: RunStatus): boolean {
  return !isOpen(status) && !isWorking(status) && status !== "applying";
}

export function sessionsOf({ sessionId, laterSessionIds = [] }: RunEntry): string[] {
  return [sessionId, ...laterSessionIds];
}
