import fs from "node:fs";
import path from "node:path";
import {
  ClickSmithError,
  LIMITS,
  operations,
  type Parsed,
  type Run as RunRecord,
} from "@clicksmith/protocol";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { Sessions, Submission } from "../marks/sessions.js";
import { readJson, writeJson } from "../storage/json-file.js";
import { newId } from "../util/ids.js";
import type { FollowUps } from "./follow-up.js";
import { lastMarkIdOf } from "./notes.js";
import { isChoice } from "./parts/kept-part.js";
import type { Run } from "./run.js";
import { isFinished, type RunStore } from "./run-store.js";
import type { RunStarter } from "./start-run.js";
import { assertCanBecome } from "./transitions.js";

interface QueueOptions {
  config: DaemonConfig;
  store: RunStore;
  sessions: Pick<Sessions, "submitted">;
  starter: RunStarter;
  followUps: FollowUps;
}

/** Follow-ups that wait for a turn to end. The run lists them, and a file holds each one whole, with its images. */
export class FollowUpQueue {
  readonly #options: QueueOptions;

  constructor(options: QueueOptions) {
    this.#options = options;
    options.store.onChange(({ runId, status, queued }) => {
      if (queued && isFinished(status))
        fs.rm(this.#folderOf(runId), { recursive: true, force: true }, () => {});
    });
  }

  add(request: Parsed<"followUp">, more: Submission | undefined): RunRecord {
    const { store, starter } = this.#options;
    const run = store.get(request.runId);
    const { runId, queued = [] } = run;
    if (request.fromTurn !== undefined || isChoice(request)) {
      throw new ClickSmithError(
        "RUN_BUSY",
        `A queued follow-up starts from the turn before it, so it takes no fromTurn, files or hunks. Wait for run ${runId}, or cancel it.`,
      );
    }
    if (queued.length >= LIMITS.queuedRequests) {
      throw new ClickSmithError(
        "RUN_BUSY",
        `Run ${runId} has ${LIMITS.queuedRequests} follow-ups queued, which is the most. Wait for its turn to end.`,
      );
    }
    const id = newId();
    // Marks that came with the request are in a session of their own by the time that it starts.
    writeJson(this.#fileOf(runId, id), { ...request, elements: undefined, sessionId: more?.sessionId });
    const updated = store.update(runId, {
      queued: [...queued, { id, prompt: request.prompt }],
      lastMarkId: lastMarkIdOf(more?.marks ?? [], run),
    });
    if (more) starter.markSubmitted(more);
    return updated;
  }

  /** A refusal leaves it in the queue. */
  async sendFirst(run: Run, signal: AbortSignal): Promise<RunRecord> {
    const { sessions, followUps } = this.#options;
    assertCanBecome(run.record, "pending");
    const [first] = run.record.queued ?? [];
    if (!first) throw new ClickSmithError("RUN_STATE", `Run ${run.id} has no follow-up queued.`);
    const request = readJson(this.#fileOf(run.id, first.id), operations.followUp.input);
    if (!request) {
      throw new ClickSmithError(
        "CORRUPT_STATE",
        `The file of a follow-up queued for run ${run.id} is gone. Remove it from the queue, and send it again.`,
      );
    }
    const { sessionId, elementIds } = request;
    const more = sessionId === undefined ? undefined : sessions.submitted(sessionId, elementIds);
    await followUps.start(run, request, more, signal);
    this.remove(run.id, first.id);
    return run.record;
  }

  remove(runId: string, requestId: string): boolean {
    const { store } = this.#options;
    const { queued = [] } = store.get(runId);
    const rest = queued.filter(({ id }) => id !== requestId);
    if (rest.length === queued.length) return false;
    store.update(runId, { queued: rest.length > 0 ? rest : undefined });
    const unused = rest.length > 0 ? this.#fileOf(runId, requestId) : this.#folderOf(runId);
    fs.rmSync(unused, { recursive: true, force: true });
    return true;
  }

  #fileOf(runId: string, requestId: string): string {
    return path.join(this.#folderOf(runId), `${requestId}.json`);
  }

  /** Outside the project, since a dev server would serve it from there. */
  #folderOf(runId: string): string {
    return path.join(this.#options.config.userStateDir, "queued", runId);
  }
}
