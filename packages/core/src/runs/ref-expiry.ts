import type { Project } from "@clicksmith/discovery";
import { ClickSmithError, type Run, type TurnResult } from "@clicksmith/protocol";
import { Git } from "../git/git.js";
import { listRunRefs, undoRef, writeRefs } from "../git/refs.js";
import type { Logger } from "../util/log.js";
import { isFinished, type RunStore } from "./run-store.js";
import { turnOf } from "./transitions.js";

const DAY_MS = 24 * 60 * 60_000;
const REF_DAYS = 30;
/** The request that started the daemon goes first. */
const FIRST_SWEEP_MS = 2000;

/** Lets git forget the turns of runs that were finished long ago. */
export class RefExpiry {
  readonly #project: Project;
  readonly #log: Logger;
  readonly #store: RunStore;
  #timer: NodeJS.Timeout | undefined;

  constructor(project: Project, store: RunStore, log: Logger) {
    this.#project = project;
    this.#log = log;
    this.#store = store;
  }

  start(afterMs = FIRST_SWEEP_MS): void {
    this.stop();
    this.#timer = setTimeout(() => {
      this.start(DAY_MS);
      this.#sweep().catch((error) => this.#log.warn("The refs of old runs could not be deleted.", error));
    }, afterMs).unref();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** A run that is not stored here may be another working tree's, so its refs stay. */
  async #sweep(): Promise<void> {
    const { repoRoot: cwd } = this.#project;
    const isOld = (runId: string): boolean => isLongAgo(this.#store.entry(runId)?.createdAt);
    if (!cwd || !this.#store.some(({ runId }) => isOld(runId))) return;
    const git = new Git({ cwd });
    const expired = (await listRunRefs(git)).filter(({ ref, runId, turn }) => {
      const run = isOld(runId) && this.#store.peek(runId);
      if (!run || !isTurnExpired(run, turn)) return false;
      return ref !== undoRef(runId) || run.status !== "applied";
    });
    if (expired.length > 0) await writeRefs(git, Object.fromEntries(expired.map(({ ref }) => [ref, null])));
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

/** diff.patch holds only the whole of the last turn, so any other that was applied stays. */
function isTurnExpired({ status, updatedAt, appliedTurn, appliedPart, turns }: Run, turn: number): boolean {
  const isNeeded = turn === appliedTurn && (appliedPart !== undefined || turn !== turns.at(-1)?.turn);
  return isFinished(status) && isLongAgo(updatedAt) && !isNeeded;
}

function isLongAgo(time: string | undefined): boolean {
  return time !== undefined && Date.now() - Date.parse(time) > REF_DAYS * DAY_MS;
}
