import fs from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { replaceFile } from "@clicksmith/discovery";
import {
  type Bundle,
  type Image,
  isWorking,
  LIMITS,
  messageOf,
  type Run,
  type RunStatus,
} from "@clicksmith/protocol";
import type { LimitFunction } from "p-limit";
import type { TurnEnd, TurnInput } from "../agents/drivers/driver.js";
import type { Provider } from "../config/providers.js";
import { type AnchoredMark, placeMark } from "../marks/marks.js";
import { sourceIn } from "../marks/read-source.js";
import { AppendFile } from "../storage/append-file.js";
import { writeJson } from "../storage/json-file.js";
import { agentSpec, briefFile, mcpServersFor } from "./agent-spec.js";
import { type Briefing, writeBrief } from "./brief/brief.js";
import { applyRun } from "./landing.js";
import type { LiveRun } from "./live-run.js";
import type { Parts } from "./parts.js";
import { startChecks } from "./start-checks.js";
import { takeResult } from "./turn-result.js";

/** The reason for stopping a turn that marks it `interrupted` and not `canceled`. */
export const SHUTDOWN = "shutdown";
export const INTERRUPTED =
  "The daemon stopped during this turn. Its patch so far is kept: follow up to continue, or apply or discard it.";

export interface TurnRequest extends Pick<Briefing, "hasNewMarks" | "earlierPrompts" | "notes" | "quotes"> {
  bundle: Bundle;
  provider: Provider;
  marks: AnchoredMark[];
  /** The files whose lines the brief may show. */
  quotable: Promise<Set<string>>;
  images: Image[];
}

type Outcome = TurnEnd & { lastMessage?: string };

/** Takes a `pending` run through one turn, in the background. */
export function startTurn(parts: Parts, live: LiveRun, request: TurnRequest): void {
  const { context, store, slots } = parts;
  const work = async (signal: AbortSignal): Promise<void> => {
    // This parts a follow-up from the last turn in the log, should it end before its agent starts.
    if (live.run.turn > 1) store.announceState(live.runId);
    let release = (): void => {};
    const waitForSlot = async (stopped: AbortSignal): Promise<void> => {
      if (slots.activeCount >= slots.concurrency) store.announceState(live.runId);
      release = await takeSlot(slots, stopped);
      stopped.throwIfAborted();
    };
    try {
      const outcome = await drive(parts, live, request, signal, waitForSlot).catch(failed);
      await endTurn(
        parts,
        live,
        request,
        signal.aborted && outcome.status !== "completed" ? { ...outcome, status: "canceled" } : outcome,
        signal,
      );
    } finally {
      release();
    }
  };
  live.turn.start(work, (error) => {
    context.log.error(`The end of run ${live.runId}'s turn could not be stored.`, error);
    if (isWorking(live.run.status)) store.fail(live.runId, "error", { error: messageOf(error) });
  });
}

async function drive(
  parts: Parts,
  live: LiveRun,
  request: TurnRequest,
  signal: AbortSignal,
  waitForSlot: (stopped: AbortSignal) => Promise<void>,
): Promise<Outcome> {
  const { context, store } = parts;
  const { runId } = live;
  const { provider, marks } = request;
  const files = store.filesOf(runId);
  const sandbox = await live.sandbox();
  signal.throwIfAborted();

  const log = new AppendFile(files.log);
  const onOutput = (stream: "stdout" | "stderr", chunk: string): void => {
    if (log.append(chunk) > LIMITS.agentLogBytes)
      throw new Error("The agent's output passed the limit of 1 GB, so it was stopped.");
    store.announce(runId, { type: "agent-log", stream, chunk });
  };
  const { execution, prompt } = request.bundle;
  const { sessionId, agentId, conversationId, turn } = live.run;
  // The agent has accepted the turn by now, so even a `pending` run's conversation can be watched and waited for.
  const prepare = async (signal: AbortSignal): Promise<TurnInput> => {
    await waitForSlot(signal);
    store.move(runId, "running");
    store.announce(runId, {
      type: "agent-started",
      sessionId,
      agentId,
      conversationId,
      sandbox: live.run.sandbox,
      turn,
    });
    await sandbox.furnish({ signal, onOutput: (chunk) => onOutput("stderr", chunk) });
    const [logSubjects, quotable] = await Promise.all([parts.logStyle.subjects(), request.quotable]);
    signal.throwIfAborted();

    // `setup` may have moved the marks' lines since the bundle was stored.
    const source = sourceIn(sandbox.info.path);
    const bundle = { ...request.bundle, elements: marks.map((mark) => placeMark(mark, source)) };
    if (!isDeepStrictEqual(bundle.elements, request.bundle.elements)) writeJson(files.bundle, bundle);
    const read = (file: string): string[] | undefined => (quotable.has(file) ? source(file) : undefined);
    const brief = await writeBrief({
      ...request,
      bundle,
      read,
      source,
      repoRoot: context.config.root,
      logSubjects,
      converses: provider.driver !== "command",
    });

    const instructionFile = briefFile(context.config, runId);
    replaceFile(instructionFile, brief.text);
    const mcpServer = JSON.stringify({ mcpServers: mcpServersFor(context.config, runId) });
    const placeholders = {
      prompt,
      agentPrompt: brief.text,
      instructionFile,
      bundlePath: files.bundle,
      mode: execution.mode,
      cwd: sandbox.info.path,
      mcpServer,
    };
    return { ...brief, placeholders };
  };
  try {
    live.agent ??= parts.agents.forRun(
      agentSpec(context.config, {
        ...sandbox.info,
        runId,
        conversationId,
        provider,
        execution,
        jail: sandbox.jail,
      }),
    );
    return await live.agent.turn({ prompt, prepare, signal, onOutput });
  } finally {
    log.close();
  }
}

async function endTurn(
  parts: Parts,
  live: LiveRun,
  { bundle }: TurnRequest,
  ended: Outcome,
  signal: AbortSignal,
): Promise<void> {
  const { path } = live.run.sandbox;
  let outcome = fs.existsSync(path)
    ? ended
    : failed(`The sandbox ${path} was deleted, and this turn's work with it. Follow up to do it again.`);
  const facts = {
    prompt: bundle.prompt,
    lastMessage: ended.lastMessage,
    isComplete: ended.status === "completed",
  };
  const result = await takeResult(parts, live, facts).catch((error) => {
    if (outcome.status !== "failed") outcome = failed(error);
    return {};
  });
  const [status, fields] = stateAfter(outcome, signal);
  const run = parts.store.move(live.runId, status, { ...result, ...fields });
  parts.store.announceState(live.runId);
  live.expireLater();
  if (status !== "plan-ready" || run.files.length === 0 || signal.aborted) return;

  // A refusal has been stored and announced by the time that it is thrown.
  if (bundle.execution.autoApply) void live.exclusive(() => applyRun(parts, live, {})).catch(() => {});
  else startChecks(parts, live);
}

function stateAfter(outcome: Outcome, signal: AbortSignal): [RunStatus, Partial<Run>] {
  if (outcome.status === "completed") return ["plan-ready", { exitCode: outcome.exitCode }];
  if (outcome.status === "failed") return ["error", { exitCode: outcome.exitCode, error: outcome.error }];
  return signal.reason === SHUTDOWN ? ["interrupted", { error: INTERRUPTED }] : ["canceled", {}];
}

function failed(error: unknown): Outcome {
  return { status: "failed", error: messageOf(error) };
}

/** Settles with the release of a place, or at once, with none, when the turn is stopped while it waits. */
function takeSlot(slots: LimitFunction, signal: AbortSignal): Promise<() => void> {
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(() => {}), { once: true });
    void slots(() => (signal.aborted ? undefined : new Promise<void>(resolve)));
  });
}
