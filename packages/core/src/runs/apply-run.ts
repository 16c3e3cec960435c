import {
  ClickSmithError,
  messageOf,
  type Output,
  type Parsed,
  type Run as RunRecord,
  type TurnResult,
} from "@clicksmith/protocol";
import type { MainTree } from "../apply/main-tree.js";
import type { RecordOutcome } from "../apply/types.js";
import { rulesOf } from "../sandbox/isolation.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import { afterGrace } from "../util/async.js";
import { newId } from "../util/ids.js";
import type { Logger } from "../util/log.js";
import { revertMessage } from "./commit-message.js";
import type { Run } from "./run.js";
import type { RunStore } from "./run-store.js";
import { assertCanBecome } from "./transitions.js";

/** How long git gets to put a run's files back after its hooks were canceled. */
const RESTORE_MS = 5000;

export interface ApplyOptions extends Omit<Parsed<"apply">, "runId"> {
  /** It follows the turn at once, so nobody can have edited the sandbox, and no client sees the run at rest. */
  isAutomatic?: boolean;
}

/** Applies and reverts runs, and stores the outcome. */
export class Applier {
  readonly #store: RunStore;
  readonly #mainTree: MainTree;
  readonly #sandboxes: () => Sandboxes;
  readonly #log: Logger;

  constructor(store: RunStore, mainTree: MainTree, sandboxes: () => Sandboxes, log: Logger) {
    this.#store = store;
    this.#mainTree = mainTree;
    this.#sandboxes = sandboxes;
    this.#log = log;
  }

  async apply(run: Run, options: ApplyOptions, signal: AbortSignal): Promise<Output<"apply">> {
    const store = this.#store;
    if (run.record.status === "applied") return answerOf(run.record, options.turn);
    assertCanBecome(run.record, "applying");
    const version = await this.#versionToApply(run, options, signal);

    const { message = version.message ?? "", commit = !run.record.includeUncommitted } = options;
    const record = store.move(run.id, "applying", { appliedTurn: version.turn, message });
    try {
      store.announceState(run.id);
      if (version.unresolved) {
        const cause = `The agent left conflict markers in ${version.unresolved.join(", ")}. Follow up to have it resolve them.`;
        throw new ClickSmithError("CONFLICT", cause, { conflicts: version.unresolved });
      }
      await this.#withHookSandbox(run, signal, (hookSandbox) =>
        this.#mainTree.apply(
          { ...options, run: record, version, message, commit, signal, hookSandbox },
          this.record,
        ),
      );
    } catch (error) {
      if (store.get(run.id).status !== "applied") throw this.#refuse(run, error);
      this.#log.warn(`Run ${run.id} was applied, but what follows that failed.`, error);
    }
    await run
      .clear()
      .catch((error) => this.#log.warn(`The sandbox of run ${run.id} could not be removed.`, error));
    store.announceState(run.id);
    return answerOf(run.record);
  }

  async revert(run: Run, options: Omit<Parsed<"revert">, "runId">, signal: AbortSignal): Promise<RunRecord> {
    const { record } = run;
    if (record.status === "reverted") return record;
    assertCanBecome(record, "reverted");
    const { message = revertMessage(record.message ?? run.id, record.revert?.appliedCommit) } = options;
    await this.#withHookSandbox(run, signal, (hookSandbox) =>
      this.#mainTree.revert({ ...options, run: record, message, signal, hookSandbox }, this.record),
    );
    if (record.status !== "applied") await run.clear();
    this.#store.announceState(run.id);
    return run.record;
  }

  /** After a crash it may be called for an outcome that is stored already, or whose run is gone. */
  readonly record: RecordOutcome = ({ runId, action, revert, branch }) => {
    const status = action === "apply" ? "applied" : "reverted";
    const run = this.#store.find(runId);
    if (!run || run.status === status) return;
    const { files = run.files } = run.turns.find(({ turn }) => turn === run.appliedTurn) ?? {};
    const cleared = { error: undefined, errorCode: undefined, remedies: undefined, conflicts: undefined };
    this.#store.move(runId, status, { revert, files, baseBranch: branch, ...cleared });
  };

  /** Apply deletes the sandbox, so what the user did there by hand becomes a turn first, for them to review. */
  async #versionToApply(
    run: Run,
    { turn, isAutomatic }: ApplyOptions,
    signal: AbortSignal,
  ): Promise<TurnResult> {
    const version = await run.sandbox.resultOf(turn, signal);
    await run.pause({ keepAgent: true });
    try {
      if (!isAutomatic && (await run.sandbox.takeHandEdits(signal))) {
        run.startChecks();
        throw new ClickSmithError(
          "SANDBOX_EDITED",
          `The sandbox of run ${run.id} was edited after its last turn. Those edits are now turn ${run.record.turn}: review the diff, then apply again.`,
        );
      }
      if (version.files.length > 0) return version;
      throw new ClickSmithError(
        "NO_CHANGES",
        `Run ${run.id} changed no file, so there is nothing to apply. Follow up, or discard it.`,
      );
    } catch (error) {
      run.expireLater();
      throw error;
    }
  }

  #refuse(run: Run, error: unknown): unknown {
    const { code, details } =
      error instanceof ClickSmithError ? error : { code: "INTERNAL", details: undefined };
    const refusal = {
      error: messageOf(error),
      errorCode: code,
      remedies: details?.remedies,
      conflicts: details?.conflicts,
      appliedTurn: undefined,
    };
    this.#store.fail(run.id, "apply-error", refusal);
    run.expireLater();
    return error;
  }

  /** Hooks run in the run's own sandbox while it has one, and otherwise in one that is made for them. */
  async #withHookSandbox(
    run: Run,
    signal: AbortSignal,
    transact: (hookSandbox: () => Promise<Sandbox>) => Promise<void>,
  ): Promise<void> {
    const { status, baseCommit } = run.record;
    const usesOwn = status === "applying" && rulesOf(run.record).runsTools;
    let sandbox: Sandbox | undefined;
    const hookSandbox = async (): Promise<Sandbox> => {
      sandbox ??= await (usesOwn
        ? run.sandbox.open(signal)
        : this.#sandboxes().open({ runId: newId(), isolation: "worktree", baseCommit }, signal));
      await sandbox.provision({ signal });
      return sandbox;
    };
    try {
      await transact(hookSandbox);
    } catch (error) {
      // If this fails too, the next follow-up restores the files.
      const last = run.sandbox.lastResult;
      if (usesOwn && last) await sandbox?.restore(last, afterGrace(signal, RESTORE_MS)).catch(() => {});
      throw error;
    } finally {
      if (!usesOwn) await sandbox?.dispose();
    }
  }
}

function answerOf({ runId, revert, appliedTurn }: RunRecord, turn = appliedTurn): Output<"apply"> {
  if (turn === appliedTurn) return { applied: true, commit: revert?.appliedCommit };
  throw new ClickSmithError(
    "RUN_STATE",
    `Turn ${appliedTurn} of run ${runId} is already applied, so turn ${turn} cannot be. Follow up to change more.`,
  );
}
