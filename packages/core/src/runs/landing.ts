import {
  ClickSmithError,
  messageOf,
  type Output,
  type Parsed,
  type Run,
  type TurnResult,
} from "@clicksmith/protocol";
import type { Landed } from "../apply/types.js";
import type { Sandbox } from "../sandbox/types.js";
import { newId } from "../util/ids.js";
import { revertMessage } from "./commit-message.js";
import type { LiveRun } from "./live-run.js";
import type { Parts } from "./parts.js";
import { assertCanBecome, turnOf } from "./transitions.js";
import { takeResult } from "./turn-result.js";

export async function applyRun(
  parts: Parts,
  live: LiveRun,
  options: Omit<Parsed<"apply">, "runId">,
): Promise<Output<"apply">> {
  const { store, mainTree } = parts;
  const { runId } = live;
  if (live.run.status === "applied") return answerOf(live.run, options.turn);
  assertCanBecome(live.run, "applying");
  const version = await resultOf(parts, live, options.turn);
  if (version.files.length === 0) {
    throw new ClickSmithError(
      "NO_CHANGES",
      `Run ${runId} changed no file, so there is nothing to apply. Follow up, or discard it.`,
    );
  }

  await live.rest({ keepAgent: true });
  const { message = version.message ?? "", commit = !live.run.includeUncommitted } = options;
  const run = store.move(runId, "applying", { appliedTurn: version.turn, message });
  try {
    store.announceState(runId);
    if (version.unresolved) {
      const cause = `The agent left conflict markers in ${version.unresolved.join(", ")}. Follow up to have it resolve them.`;
      throw new ClickSmithError("CONFLICT", cause, { conflicts: version.unresolved });
    }
    await withHookSandbox(parts, live, (hookSandbox) =>
      mainTree.apply({ ...options, run, version, message, commit, hookSandbox }, (landed) =>
        recordLanding(parts, landed),
      ),
    );
  } catch (error) {
    if (store.get(runId).status !== "applied") throw refuse(parts, live, error);
    parts.context.log.warn(`Run ${runId} was applied, but what follows that failed.`, error);
  }
  await live
    .clear()
    .catch((error) => parts.context.log.warn(`The sandbox of run ${runId} could not be removed.`, error));
  store.announceState(runId);
  return answerOf(live.run);
}

export async function revertRun(
  parts: Parts,
  live: LiveRun,
  options: Omit<Parsed<"revert">, "runId">,
): Promise<Run> {
  const { run } = live;
  if (run.status === "reverted") return run;
  assertCanBecome(run, "reverted");
  const { message = revertMessage(run.message ?? run.runId, run.revert?.appliedCommit) } = options;
  await withHookSandbox(parts, live, (hookSandbox) =>
    parts.mainTree.revert({ ...options, run, message, hookSandbox }, (landed) =>
      recordLanding(parts, landed),
    ),
  );
  if (run.status !== "applied") await live.clear();
  parts.store.announceState(run.runId);
  return live.run;
}

/** After a crash it may be called for a landing that is stored already, or whose run is gone. */
export function recordLanding({ store }: Parts, { runId, action, revert, branch }: Landed): void {
  const status = action === "apply" ? "applied" : "reverted";
  const run = store.find(runId);
  if (!run || run.status === status) return;
  const { files = run.files } = run.turns.find(({ turn }) => turn === run.appliedTurn) ?? {};
  store.move(runId, status, {
    revert,
    files,
    baseBranch: branch,
    error: undefined,
    errorCode: undefined,
    remedies: undefined,
    conflicts: undefined,
  });
}

/** A turn's result; the last one's by default. */
export async function resultOf(parts: Parts, live: LiveRun, wanted: number | undefined): Promise<TurnResult> {
  const { runId, turn: last, isolation } = live.run;
  const turn = wanted ?? last;
  if (turn === last && !live.result) parts.store.update(runId, await takeResult(parts, live, {}));
  const result = turnOf(live.run, turn);
  if (turn === last || isolation !== "inplace") return result;
  throw new ClickSmithError(
    "RUN_STATE",
    `Run ${runId} works in your own files, so only its last turn can be used. Leave out the turn.`,
  );
}

function answerOf({ runId, revert, appliedTurn }: Run, turn = appliedTurn): Output<"apply"> {
  if (turn === appliedTurn) return { applied: true, commit: revert?.appliedCommit };
  throw new ClickSmithError(
    "RUN_STATE",
    `Turn ${appliedTurn} of run ${runId} is already applied, so turn ${turn} cannot be. Follow up to change more.`,
  );
}

function refuse({ store }: Parts, live: LiveRun, error: unknown): unknown {
  const { code, details } =
    error instanceof ClickSmithError ? error : { code: "INTERNAL", details: undefined };
  const refusal = {
    error: messageOf(error),
    errorCode: code,
    remedies: details?.remedies,
    conflicts: details?.conflicts,
    appliedTurn: undefined,
  };
  store.fail(live.runId, "apply-error", refusal);
  live.expireLater();
  return error;
}

/** Hooks run in the run's own sandbox while it has one, and else in one made for them. */
async function withHookSandbox(
  parts: Parts,
  live: LiveRun,
  land: (hookSandbox: () => Promise<Sandbox>) => Promise<void>,
): Promise<void> {
  let borrowed: Sandbox | undefined;
  const hookSandbox = async (): Promise<Sandbox> => {
    const { status, isolation, baseCommit } = live.run;
    if (status !== "applying" || isolation === "inplace") {
      const runId = newId();
      const path = await parts.sandboxes.pathFor(runId, "worktree");
      borrowed ??= await parts.sandboxes.open({ runId, isolation: "worktree", baseCommit, path });
    }
    const sandbox = borrowed ?? (await live.sandbox());
    live.isDisturbed = true;
    await sandbox.furnish({});
    return sandbox;
  };
  try {
    await land(hookSandbox);
  } finally {
    await borrowed?.dispose();
  }
}
