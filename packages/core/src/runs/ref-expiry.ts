import { ClickSmithError, type Run, type TurnResult } from "@clicksmith/protocol";
import { undoRef } from "../apply/refs.js";
import type { Context } from "../context.js";
import { git } from "../git/git.js";
import { OWN_INDEX_SETTINGS, settingsEnv } from "../git/settings.js";
import { isFinished, type RunStore } from "./run-store.js";
import { turnOf } from "./transitions.js";

const DAY_MS = 24 * 60 * 60_000;
const REF_DAYS = 30;
/** The request that started the daemon goes first. */
const FIRST_SWEEP_MS = 2000;

/** Lets git forget the turns of runs that were finished long ago. */
export class RefExpiry {
  readonly #context: Context;
  readonly #store: RunStore;
  #timer: NodeJS.Timeout | undefined;

  constructor(context: Context, store: RunStore) {
    this.#context = context;
    this.#store = store;
  }

  start(afterMs = FIRST_SWEEP_MS): void {
    this.stop();
    this.#timer = setTimeout(() => {
      this.start(DAY_MS);
      this.#sweep().catch((error) =>
        this.#context.log.warn("The refs of old runs could not be deleted.", error),
      );
    }, afterMs).unref();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** A run that is not stored here may be another working tree's, so its refs stay. */
  async #sweep(): Promise<void> {
    const { repoRoot: cwd } = this.#context.config;
    const isOld = (runId: string): boolean => isLongAgo(this.#store.entry(runId)?.createdAt);
    if (!cwd || !this.#store.some(({ runId }) => isOld(runId))) return;
    const options = { cwd, env: settingsEnv(OWN_INDEX_SETTINGS), detached: true };
    const list = ["for-each-ref", "--format=%(refname)", "refs/clicksmith/runs", "refs/clicksmith/undo"];
    const refs = (await git(list, options)).stdout.toString().split("\n");
    const expired = refs.filter((ref) => {
      const [, , , runId = "", turn] = ref.split("/");
      const run = isOld(runId) && this.#store.peek(runId);
      if (!run || !isTurnExpired(run, Number(turn))) return false;
      return ref !== undoRef(runId) || run.status !== "applied";
    });
    if (expired.length === 0) return;
    await git(["update-ref", "--stdin"], {
      ...options,
      input: expired.map((ref) => `delete ${ref}\n`).join(""),
    });
  }
}

/** A turn's result, if git is still sure to have it. */
export function keptTurnOf(run: Run, turn: number): TurnResult {
  const result = turnOf(run, turn);
  if (!isTurnExpired(run, turn)) return result;
  throw new ClickSmithError(
    "TURN_NOT_FOUND",
    `Run ${run.runId} was ${run.status} over ${REF_DAYS} days ago, so git no longer keeps turn ${turn}. Its diff.patch holds its last turn.`,
  );
}

/** diff.patch holds only the last turn, so an earlier one that was applied stays. */
function isTurnExpired({ status, updatedAt, appliedTurn, turns }: Run, turn: number): boolean {
  return isFinished(status) && isLongAgo(updatedAt) && (turn !== appliedTurn || turn === turns.at(-1)?.turn);
}

function isLongAgo(time: string | undefined): boolean {
  return time !== undefined && Date.now() - Date.parse(time) > REF_DAYS * DAY_MS;
}
