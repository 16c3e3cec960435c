import { isDeepStrictEqual } from "node:util";
import {
  ClickSmithError,
  type Kept,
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
import { commitMessage, revertMessage } from "./commit-message.js";
import { assertNoOtherApplied } from "./groups.js";
import { isManifest } from "./install-command.js";
import type { LogStyle } from "./log-style.js";
import { isChoice, keptPart } from "./parts/kept-part.js";
import type { Run } from "./run.js";
import type { RunStore } from "./run-store.js";
import { assertCanBecome } from "./transitions.js";

/** How long git gets to put a run's files back after its hooks were canceled. */
const RESTORE_MS = 5000;

export interface ApplyOptions extends Omit<Parsed<"apply">, "runId"> {
  /** It follows the turn at once, so nobody can have edited the sandbox, and no client sees the run at rest. */
  isAutomatic?: boolean;
}

interface ApplierOptions {
  root: string;
  store: RunStore;
  mainTree: MainTree;
  sandboxes: () => Sandboxes;
  logStyle: LogStyle;
  log: Logger;
}

/** Applies and reverts runs, and stores the outcome. */
export class Applier {
  readonly #root: string;
  readonly #store: RunStore;
  readonly #mainTree: MainTree;
  readonly #sandboxes: () => Sandboxes;
  readonly #logStyle: LogStyle;
  readonly #log: Logger;

  constructor({ root, store, mainTree, sandboxes, logStyle, log }: ApplierOptions) {
    this.#root = root;
    this.#logStyle = logStyle;
    this.#store = store;
    this.#mainTree = mainTree;
    this.#sandboxes = sandboxes;
    this.#log = log;
  }

  async apply(run: Run, options: ApplyOptions, signal: AbortSignal): Promise<Output<"apply">> {
    const store = this.#store;
    if (run.record.status === "applied") return answerOf(run.record, options);
    assertCanBecome(run.record, "applying");
    const { branch } = options;
    if (branch !== undefined && options.commit === false)
      throw new ClickSmithError(
        "BAD_REQUEST",
        "A new branch is for a commit. Drop branch (--branch) or commit:false (--no-commit).",
      );
    const whole = await run.sandbox.resultOf(options.turn, signal);
    const version = await this.#partOf(run, whole, options, signal);
    await this.#checkSandbox(run, version, options, signal);

    const {
      message = version.message ?? "",
      commit = branch !== undefined || !run.record.includeUncommitted,
    } = options;
    assertNoOtherApplied(store, run.id);
    const appliedPart = version === whole ? undefined : { kept: choiceOf(options), files: version.files };
    const record = store.move(run.id, "applying", {
      appliedTurn: version.turn,
      appliedPart,
      newBranch: branch,
      message,
    });
    try {
      store.announceState(run.id);
      if (version.unresolved) {
        const cause = `The agent left conflict markers in ${version.unresolved.join(", ")}. Follow up to have it resolve them.`;
        throw new ClickSmithError("CONFLICT", cause, { conflicts: version.unresolved });
      }
      await this.#withHookSandbox(run, signal, (open) => {
        const hookSandbox = options.trustHooks || record.imported?.isAllowed !== false ? open : refuseHooks;
        const request = { ...options, run: record, version, message, commit, signal, hookSandbox };
        return this.#mainTree.apply(request, this.record);
      });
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
    const { files } = run.appliedPart ?? run.turns.find(({ turn }) => turn === run.appliedTurn) ?? run;
    const installCommand = files.some(isManifest) ? run.installCommand : undefined;
    const cleared = { error: undefined, errorCode: undefined, remedies: undefined, conflicts: undefined };
    this.#store.move(runId, status, { revert, files, installCommand, baseBranch: branch, ...cleared });
  };

  /** The agent's summary is of the whole change, so a part gets one made from its files. */
  async #partOf(run: Run, whole: TurnResult, kept: Kept, signal: AbortSignal): Promise<TurnResult> {
    const part = await keptPart(this.#root, run.record, whole, kept, signal);
    if (part === whole) return whole;
    if (part.files.length === 0)
      throw new ClickSmithError(
        "NO_CHANGES",
        "Everything was dropped. Keep a file or a hunk, or discard the run.",
      );
    return { ...part, message: commitMessage("", part.files, await this.#logStyle.subjects()) };
  }

  /** Apply deletes the sandbox, so what the user did there by hand becomes a turn first, for them to review. */
  async #checkSandbox(
    run: Run,
    version: TurnResult,
    { isAutomatic }: ApplyOptions,
    signal: AbortSignal,
  ): Promise<void> {
    await run.pause({ keepAgent: true });
    try {
      if (!isAutomatic) await run.refuseHandEdits("apply", signal);
      if (version.files.length > 0) return;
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
      appliedPart: undefined,
      newBranch: undefined,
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

async function refuseHooks(): Promise<never> {
  throw new ClickSmithError(
    "NEEDS_CONSENT",
    "Your commit hooks may run the imported code, which you have not agreed to. Pass trustHooks (--trust-hooks) to run them or noVerify (--no-verify) to skip them.",
    { remedies: ["skip-hooks", "trust-hooks"] },
  );
}

function choiceOf({ files = [], hunks = [] }: Kept): Kept {
  return { files: [...new Set(files)].sort(), hunks: [...new Set(hunks)].sort() };
}

/** `asked` is a repeat, which must not be told that something else than it names was applied. */
function answerOf(
  { runId, revert, appliedTurn, appliedPart }: RunRecord,
  asked: Partial<ApplyOptions> = {},
): Output<"apply"> {
  const { turn = appliedTurn } = asked;
  const isOtherPart = appliedPart && isChoice(asked) && !isDeepStrictEqual(appliedPart.kept, choiceOf(asked));
  if (turn === appliedTurn && !isOtherPart) return { applied: true, commit: revert?.appliedCommit };
  const cause =
    turn === appliedTurn
      ? `Other parts of run ${runId} are already applied, so these cannot be.`
      : `Turn ${appliedTurn} of run ${runId} is already applied, so turn ${turn} cannot be.`;
  throw new ClickSmithError("RUN_STATE", `${cause} Follow up to change more.`);
}
