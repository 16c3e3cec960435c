import fs from "node:fs";
import { BUNDLE_VERSION, type Bundle, type Execution, type Image, type Run } from "@clicksmith/protocol";
import { type AnchoredMark, placeMark } from "../marks/marks.js";
import { quotableFiles, sourceIn } from "../marks/read-source.js";
import type { Submission } from "../marks/sessions.js";
import type { Sandbox } from "../sandbox/types.js";
import { writeJson } from "../storage/json-file.js";
import { prepareFolders } from "../storage/prepare-folders.js";
import { creationTime } from "../util/clock.js";
import { newId } from "../util/ids.js";
import { quotedPlaces } from "./brief/excerpts.js";
import { LiveRun } from "./live-run.js";
import type { Parts } from "./parts.js";
import { startTurn, type TurnRequest } from "./turn.js";
import type { WarmStart } from "./warm-start.js";

export interface RunRequest extends Partial<Pick<TurnRequest, "notes" | "quotes" | "hasNewMarks">> {
  submission: Submission;
  prompt: string;
  execution: Execution;
  images?: Image[];
  /** The applied run whose conversation goes on, in the same folder. */
  previous?: Run;
}

/** Makes a run and starts its first turn. Until it is stored, a refusal leaves nothing behind. */
export async function startRun(
  parts: Parts,
  warmStart: WarmStart,
  request: RunRequest,
): Promise<{ live: LiveRun; bundle: Bundle }> {
  const { context, sandboxes, agents, store } = parts;
  const { submission, prompt, execution, previous } = request;
  const { sessionId, app, marks } = submission;
  prepareFolders(context.config);
  const [resolving, picking] = [sandboxes.resolveBase(execution), pickProvider(parts, execution)];
  // Both are awaited before either is judged, so that the same request always meets the same refusal.
  await Promise.allSettled([resolving, picking, parts.logStyle.subjects()]);
  const [base, provider] = [await resolving, await picking];
  const quotable = quotableMarks(parts, marks);

  const claim = previous ? undefined : sandboxes.claimRunId();
  const runId = claim?.runId ?? newId();
  const files = store.filesOf(runId);
  let sandbox: Sandbox | undefined;
  let live: LiveRun | undefined;
  try {
    const { isolation } = execution;
    const path = previous?.sandbox.path ?? (await sandboxes.pathFor(runId, isolation));
    sandbox = await sandboxes.open({
      runId,
      isolation,
      baseCommit: base.commit,
      path,
      ignored: base.ignored,
    });
    const confinement = await agents.confinementOf(provider);
    const warm = await warmStart.take({
      ...sandbox.info,
      runId,
      provider,
      execution,
      edition: sandbox.spareEdition,
    });
    live = new LiveRun(parts, runId);
    live.adopt(sandbox);
    live.agent = warm?.agent;

    const createdAt = creationTime();
    const source = sourceIn(sandbox.info.path);
    const elements = marks.map((mark) => placeMark(mark, source));
    const bundle: Bundle = {
      v: BUNDLE_VERSION,
      sessionId,
      submittedAt: createdAt,
      prompt,
      app,
      elements,
      execution: { ...execution, agentId: provider.id },
    };
    writeJson(files.bundle, bundle);
    for (const file of [files.plan, files.diff, files.log]) fs.writeFileSync(file, "", { mode: 0o600 });
    store.save({
      runId,
      sessionId,
      agentId: provider.id,
      conversationId: previous?.conversationId ?? warm?.conversationId ?? newId(),
      status: "pending",
      turn: 1,
      createdAt,
      updatedAt: createdAt,
      prompt,
      mode: execution.mode,
      isolation: sandbox.info.isolation,
      includeUncommitted: execution.includeUncommitted,
      baseCommit: base.commit,
      baseBranch: base.branch,
      repoRoot: context.config.root,
      sandbox: sandbox.info,
      confinement,
      files: [],
      turns: [],
      revert: null,
      previousRunId: previous?.runId,
    });
    markSubmitted(parts, submission);
    const { hasNewMarks = true, notes = [], quotes = [], images = [] } = request;
    startTurn(parts, live, {
      bundle,
      provider,
      marks,
      quotable,
      images,
      hasNewMarks,
      notes,
      quotes,
      earlierPrompts: [],
    });
    return { live, bundle };
  } catch (error) {
    await live?.rest();
    await sandbox?.dispose();
    fs.rmSync(files.folder, { recursive: true, force: true });
    if (!sandbox) claim?.release();
    throw error;
  }
}

export async function pickProvider(
  { context, agents }: Parts,
  { agentId, modeId }: Execution,
): Promise<TurnRequest["provider"]> {
  const provider = (await context.settings.current()).providers.pick(agentId);
  await agents.checkMode(provider, modeId);
  return provider;
}

/** Git works this out while the run is being stored. Should it fail, the brief quotes nothing. */
export function quotableMarks({ context }: Parts, marks: AnchoredMark[]): Promise<Set<string>> {
  const files = marks.flatMap(({ element }) => quotedPlaces(element).map(({ file }) => file));
  return quotableFiles(context.config.root, files).catch((error) => {
    context.log.warn("The marks' source is not quoted.", error);
    return new Set();
  });
}

/** The run is stored and its bundle holds the marks, so a session that stays active is no reason to fail it. */
export function markSubmitted({ context }: Parts, submission: Submission): void {
  try {
    submission.markSubmitted();
  } catch (error) {
    context.log.error(`Session ${submission.sessionId} could not be stored as submitted.`, error);
  }
}
