import {
  type Bundle,
  ClickSmithError,
  DIRECT,
  type Parsed,
  type Run as RunRecord,
  type TurnResult,
} from "@clicksmith/protocol";
import type { MainTree } from "../apply/main-tree.js";
import type { MergedWithToday } from "../apply/merge-with-today.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import { placeMark } from "../marks/marks.js";
import { sourceIn } from "../marks/read-source.js";
import type { Sessions, Submission } from "../marks/sessions.js";
import { rulesOf } from "../sandbox/isolation.js";
import { writeJson } from "../storage/json-file.js";
import { now } from "../util/clock.js";
import { newId } from "../util/ids.js";
import { requireBundle } from "./bundle.js";
import type { RunConsent } from "./consent.js";
import { appliedNote, describeHistory } from "./history.js";
import { lastMarkIdOf } from "./notes.js";
import { droppedFiles, isChoice, keptPart } from "./parts/kept-part.js";
import type { Run } from "./run.js";
import { isFinished, type RunStore } from "./run-store.js";
import type { SharedFolder } from "./shared-folder.js";
import type { RunStarter } from "./start-run.js";
import { assertCanBecome, CLEARED_BY_A_TURN } from "./transitions.js";
import { chooseAgent, turnsBeforeTakeover } from "./turn-agent.js";
import { quotableFilesOf } from "./turn-input.js";

type FollowUp = Parsed<"followUp">;

const EXACT = { agentId: DIRECT };

interface FollowUpsOptions {
  config: DaemonConfig;
  store: RunStore;
  sessions: Pick<Sessions, "submitted">;
  mainTree: MainTree;
  starter: RunStarter;
  consent: Pick<RunConsent, "requireForImport">;
  sharedFolder: SharedFolder;
}

/** Gives an open run another turn, or continues an applied one's conversation in a new run. */
export class FollowUps {
  readonly #options: FollowUpsOptions;

  constructor(options: FollowUpsOptions) {
    this.#options = options;
  }

  start(run: Run, input: FollowUp, more: Submission | undefined, signal: AbortSignal): Promise<RunRecord> {
    const { record } = run;
    const isApplied = record.status === "applied";
    return this.#options.sharedFolder.enter(record, isApplied, signal, () =>
      isApplied
        ? this.#continueApplied(record, input, more, signal)
        : this.#nextTurn(run, input, more, signal),
    );
  }

  /** With no new marks, the last turn's still stand. */
  async #nextTurn(
    run: Run,
    input: FollowUp,
    more: Submission | undefined,
    signal: AbortSignal,
  ): Promise<RunRecord> {
    const { config, store, starter } = this.#options;
    assertCanBecome(run.record, "pending");
    this.#options.consent.requireForImport(run.id);
    const earlier = requireBundle(config.storageRoot, run.id);
    const { sessionId, app, marks } = more ?? this.#sameMarks(earlier);
    const { execution: asked, takesOver, isExact } = chooseAgent(run.record, earlier.execution, input);
    const provider = await starter.pickProvider(isExact ? EXACT : asked);
    const execution = takesOver ? { ...asked, agentId: provider.id } : asked;
    const quotable = quotableFilesOf(config.root, marks);
    const isChosen = input.fromTurn !== undefined || isChoice(input);
    const whole = isChosen ? await run.sandbox.resultOf(input.fromTurn, signal) : undefined;
    const chosen = whole && (await keptPart(config.root, run.record, whole, input, signal));
    const dropped = whole && chosen && (await droppedFiles(config.root, whole, chosen, signal));

    await run.pause({ keepAgent: !takesOver });
    if (isChosen && input.fromTurn === undefined) await run.refuseHandEdits("follow up", signal);
    await run.sandbox.removeIfStale(signal);
    await run.sandbox.takeHandEdits(signal);
    const sandbox = await run.sandbox.open(signal);
    const { record } = run;
    const last = run.sandbox.lastResult;
    // With no result, the last turn's work is in the sandbox alone, and must stay as it is.
    const from = chosen ?? last;
    const fromTurn = from?.turn ?? record.fromTurn;
    const merged = from && (await this.#mergeIfNeeded(record, earlier, from, signal));
    if (merged) await sandbox.restore({ baseCommit: merged.base.commit, tree: merged.tree }, signal);
    else if (
      from &&
      (from.turn !== last?.turn || from.tree !== last.tree || (await sandbox.needsRestore(signal)))
    )
      await sandbox.restore(from, signal);

    const adjusted =
      merged || dropped?.length
        ? { dropped: dropped?.length ? dropped : undefined, isMerged: merged && true }
        : undefined;
    const changes: Partial<RunRecord> = {
      ...(from && { baseCommit: from.baseCommit, conflicts: from.unresolved, adjusted }),
      ...(merged && {
        baseCommit: merged.base.commit,
        baseBranch: merged.base.branch,
        conflicts: merged.conflicts,
        includeUncommitted: merged.includeUncommitted,
      }),
      ...(more && { laterSessionIds: [...(record.laterSessionIds ?? []), sessionId] }),
      lastMarkId: lastMarkIdOf(marks, record),
      ...(takesOver && {
        agentId: provider.id,
        conversationId: newId(),
        confinement: await starter.confinementOf(provider),
        previousRunId: undefined,
        turns: turnsBeforeTakeover(record),
      }),
    };
    const history = describeHistory({ ...record, turns: changes.turns ?? record.turns }, fromTurn, {
      adjusted: from ? adjusted : record.adjusted,
      conflicts: changes.conflicts,
      applied: record.previousRunId && !takesOver ? store.peek(record.previousRunId) : undefined,
    });

    const { prompt, pageErrors, images = [], quotes = [] } = input;
    const turn = record.turn + 1;
    const source = sourceIn(sandbox.info.path);
    const elements = marks.map((mark) => placeMark(mark, source));
    const bundle = {
      ...earlier,
      execution,
      sessionId,
      app,
      prompt,
      elements,
      pageErrors,
      submittedAt: now(),
      turn,
    };
    writeJson(store.filesOf(run.id).bundle, bundle);
    const info = { ...record.sandbox, baseCommit: changes.baseCommit ?? record.baseCommit };
    const pending = store.move(run.id, "pending", {
      ...changes,
      ...CLEARED_BY_A_TURN,
      sandbox: info,
      fromTurn,
      turn,
    });
    if (more) starter.markSubmitted(more);
    const { notes, earlierPrompts, hasUnanswered } = history;
    await run.startTurn({
      bundle,
      provider,
      marks,
      quotable,
      images,
      quotes,
      notes,
      earlierPrompts,
      hasNewMarks: !!more || hasUnanswered || takesOver || last?.agentId !== undefined,
    });
    return pending;
  }

  /** Starts a new run that continues an applied one's conversation, on today's tree. */
  async #continueApplied(
    previous: RunRecord,
    input: FollowUp,
    more: Submission | undefined,
    signal: AbortSignal,
  ): Promise<RunRecord> {
    const { config, store, starter } = this.#options;
    const open = store.some(
      (run) => run.conversationId === previous.conversationId && !isFinished(run.status),
    );
    if (open) {
      throw new ClickSmithError(
        "RUN_STATE",
        `This conversation already goes on in run ${open.runId}. Follow up on that one.`,
      );
    }
    if (input.fromTurn !== undefined || isChoice(input)) {
      throw new ClickSmithError(
        "RUN_STATE",
        `Run ${previous.runId} is applied, so there is no going back to one of its turns. Revert it, or leave out fromTurn, files and hunks.`,
      );
    }
    const earlier = requireBundle(config.storageRoot, previous.runId);
    const { execution, takesOver, isExact } = chooseAgent(previous, earlier.execution, input);
    // An apply that made no commit left its change among the uncommitted ones, and the agent must see it.
    const { includeUncommitted = previous.includeUncommitted || !previous.revert?.appliedCommit } = input;
    const request = {
      ...input,
      previous,
      submission: more ?? this.#sameMarks(earlier),
      hasNewMarks: !!more || takesOver,
      firstProvider: isExact ? await starter.pickProvider(EXACT) : undefined,
      execution: { ...execution, baseRef: undefined, includeUncommitted },
      notes: takesOver ? [] : [appliedNote(previous)],
    };
    return store.get((await starter.start(request, signal)).runId);
  }

  #sameMarks({ sessionId, app, elements }: Bundle): Submission {
    const ids = elements.map(({ id }) => id);
    const marks = ids.length > 0 ? this.#options.sessions.submitted(sessionId, ids).marks : [];
    return { sessionId, app, marks, markSubmitted: () => {} };
  }

  /** A change that conflicts with today's files can be neither previewed nor applied, so the next turn starts from both. */
  async #mergeIfNeeded(
    run: RunRecord,
    { execution }: Bundle,
    from: TurnResult,
    signal: AbortSignal,
  ): Promise<MergedWithToday | undefined> {
    const { mainTree } = this.#options;
    if (!rulesOf(run).canRewind || from.unresolved) return undefined;
    if (run.errorCode === "CONFLICT") return mainTree.mergeWithToday(from, signal);
    // Until an apply is asked for, another base or branch is the user's choice and no conflict.
    if (execution.baseRef !== undefined) return undefined;
    const merged = await mainTree.mergeWithToday(from, signal).catch(() => undefined);
    signal.throwIfAborted();
    return merged?.conflicts.length && merged.base.branch === run.baseBranch ? merged : undefined;
  }
}
