import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { ClickSmithError, LIMITS, type Run as RunRecord, type TurnResult } from "@clicksmith/protocol";
import type { TurnEnd } from "../agents/drivers/driver.js";
import { sourceIn } from "../marks/read-source.js";
import { rulesOf } from "../sandbox/isolation.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import { now } from "../util/clock.js";
import { commitMessage } from "./commit-message.js";
import { installCommand } from "./install-command.js";
import type { LogStyle } from "./log-style.js";
import { addToPlan } from "./plan-file.js";
import type { RunStore } from "./run-store.js";
import { CLEARED_BY_A_TURN, turnOf } from "./transitions.js";

const CONFLICT_MARKER = /^(<{7}|>{7})( |$)/;
const BY_HAND = "Edits made by hand in the sandbox";

export interface TurnFacts {
  prompt?: string;
  lastMessage?: string;
  status?: TurnEnd["status"];
}

interface RunSandboxOptions {
  store: RunStore;
  sandboxes: () => Sandboxes;
  logStyle: LogStyle;
  /** Ends the agent, which must not go on in a folder that is being replaced. */
  beforeReplacing(): Promise<void>;
}

/** One run's sandbox, and the results that are taken from it. A sandbox that is gone is made again from the last one. */
export class RunSandbox {
  readonly #runId: string;
  readonly #options: RunSandboxOptions;

  constructor(runId: string, options: RunSandboxOptions) {
    this.#runId = runId;
    this.#options = options;
  }

  /** The last turn's result, unless taking it failed. */
  get lastResult(): TurnResult | undefined {
    const { turn, turns } = this.#run;
    return turns.find((each) => each.turn === turn);
  }

  async open(signal: AbortSignal): Promise<Sandbox> {
    const { store, sandboxes } = this.#options;
    const found = await sandboxes().attach(this.#runId, signal);
    if (found?.exists) return found;

    await this.#options.beforeReplacing();
    const { runId, isolation, baseCommit, sandbox: info, turns } = this.#run;
    const sandbox = await sandboxes().open(
      { runId, isolation, baseCommit, name: path.basename(info.path) },
      signal,
    );
    const last = turns.at(-1);
    try {
      // `setup` comes first, as it did before the agent, since nobody was asked about running the agent's code.
      if (last && last.files.length > 0) await sandbox.provision({ signal, needsDependencies: false });
      if (last) await sandbox.restore(last, signal);
    } catch (error) {
      await sandbox.dispose();
      throw error;
    }
    if (!isDeepStrictEqual(sandbox.info, info))
      store.update(runId, { sandbox: sandbox.info, isolation: sandbox.info.isolation });
    return sandbox;
  }

  /** Gives a sandbox, if there is one, the files of a turn that was not made in it. */
  async catchUp(signal: AbortSignal): Promise<void> {
    const [sandbox, last] = [await this.#options.sandboxes().attach(this.#runId, signal), this.lastResult];
    if (sandbox?.exists && last) await sandbox.restore(last, signal).catch(() => this.dispose());
  }

  dispose(): Promise<void> {
    return this.#options.sandboxes().dispose(this.#runId);
  }

  /** Takes the files as the current turn's result. It gives the run's new fields, and any fault that fails the turn. */
  async takeTurn(
    facts: TurnFacts,
    signal: AbortSignal,
  ): Promise<{ fields?: Partial<RunRecord>; error?: unknown }> {
    const { path: root } = this.#run.sandbox;
    const error = fs.existsSync(root)
      ? undefined
      : new Error(`The sandbox ${root} was deleted, and this turn's work with it. Follow up to do it again.`);
    try {
      addToPlan(this.#options.store.filesOf(this.#runId).plan, facts.lastMessage ?? "");
      return { fields: await this.#snapshot(this.#run, facts, signal), error };
    } catch (cause) {
      return { error: error ?? cause };
    }
  }

  /** A turn's result, the last one's by default. If that could not be taken when the turn ended, it is taken now. */
  async resultOf(wanted: number | undefined, signal: AbortSignal): Promise<TurnResult> {
    const { runId, turn: last } = this.#run;
    const turn = wanted ?? last;
    if (turn === last && !this.lastResult)
      this.#options.store.update(runId, await this.#snapshot(this.#run, {}, signal));
    const result = turnOf(this.#run, turn);
    if (turn === last || rulesOf(this.#run).canRewind) return result;
    throw new ClickSmithError(
      "RUN_STATE",
      `Run ${runId} works in your own files, so only its last turn can be used. Leave out the turn.`,
    );
  }

  /** Stores what the user has edited or committed in the sandbox as a turn of its own, and says if there was any. */
  async takeHandEdits(signal: AbortSignal): Promise<boolean> {
    const { store, sandboxes } = this.#options;
    const [run, last] = [this.#run, this.lastResult];
    const sandbox = last && (await sandboxes().attach(run.runId, signal));
    if (!last || !sandbox?.exists || !(await sandbox.hasHandEdits(signal))) return false;

    const next = { turn: run.turn + 1, fromTurn: run.turn, adjusted: undefined, conflicts: last.unresolved };
    const fields = await this.#snapshot(
      { ...run, ...next },
      { prompt: BY_HAND, status: "completed" },
      signal,
      last,
    );
    const { tree, baseCommit } = fields.turns.at(-1) as TurnResult;
    if (tree === last.tree) return false;
    const state = { status: "plan-ready", baseCommit, sandbox: sandbox.info, updatedAt: now() } as const;
    store.save({ ...run, ...next, ...fields, ...CLEARED_BY_A_TURN, ...state });
    store.announce(run.runId, { type: "run-status", status: "pending" });
    store.announceState(run.runId);
    return true;
  }

  /** Takes all the work out of a stale sandbox and removes it, so that the next one is made where it belongs. */
  async removeIfStale(signal: AbortSignal): Promise<void> {
    if (!(await this.#options.sandboxes().attach(this.#runId, signal))?.isStale) return;
    await this.resultOf(undefined, signal);
    await this.takeHandEdits(signal);
    await this.dispose();
  }

  get #run(): RunRecord {
    return this.#options.store.get(this.#runId);
  }

  /** `edited` is the result that the user went on from by hand. */
  async #snapshot(
    { runId, turn, fromTurn, adjusted, turns, conflicts = [], repoRoot }: RunRecord,
    { prompt = "", lastMessage = "", status }: TurnFacts,
    signal: AbortSignal,
    edited?: TurnResult,
  ): Promise<Partial<RunRecord> & Pick<RunRecord, "turns">> {
    const { store, logStyle } = this.#options;
    const sandbox = await this.open(signal);
    const snapshot = await sandbox.snapshot(turn, store.filesOf(runId).diff, signal);

    const read = sourceIn(sandbox.info.path);
    const unresolved = conflicts.filter((file) => read(file)?.some((line) => CONFLICT_MARKER.test(line)));
    const same = turns.find(
      ({ tree, baseCommit }) => tree === snapshot.tree && baseCommit === snapshot.baseCommit,
    );
    const message = commitMessage(
      lastMessage,
      snapshot.files,
      await logStyle.subjects(),
      (same ?? edited)?.message,
    );
    const result: TurnResult = {
      turn,
      fromTurn,
      adjusted,
      prompt,
      ...snapshot,
      message,
      reply: lastMessage.slice(-LIMITS.replyChars),
      ...(edited && { byHand: true }),
      ...(unresolved.length > 0 && { unresolved }),
      ...(prompt !== "" && lastMessage === "" && status !== "completed" && { unanswered: true }),
    };
    return {
      files: snapshot.files,
      ignoredChanges: snapshot.ignoredChanges,
      installCommand: await installCommand(repoRoot ?? sandbox.info.path, snapshot.files),
      message,
      conflicts: result.unresolved,
      turns: [...turns, result],
    };
  }
}
