// A worktree's save replaces its run's turn. What the user has dropped stays dropped.
import type { Run, TurnResult } from "@clicksmith/protocol";
import { effect, untracked } from "@preact/signals";
import { daemon } from "../daemon/connection.js";
import { keptOf, keptParts, partsOf, setKept, toKept } from "./kept.js";
import { showSide, wantedRunId } from "./preview.js";
import { viewedRun } from "./runs.js";
import { stored } from "./stored.js";

interface Choice {
  turn: number;
  /** The files that are not kept whole. */
  cut: string[];
  hunks: string[];
}

const latestChoices = stored<Record<string, Choice | undefined>>("importChoices", "tab", {});

export function carryChoices(): void {
  effect(() => {
    const run = viewedRun.value;
    const result = run?.turns.at(-1);
    if (!run || !result?.imported) return;
    const { turn, files } = result;
    const kept = keptOf(run, turn);
    untracked(() => {
      const last = latestChoices.value[run.runId];
      const whole = new Set(kept?.files);
      const cut = files.flatMap(({ path }) => (whole.has(path) ? [] : path));
      const isReplaced = last !== undefined && last.turn !== turn;
      const next = isReplaced ? { ...last, turn } : kept && { turn, cut, hunks: kept.hunks ?? [] };
      latestChoices.value = { ...latestChoices.value, [run.runId]: next };
      if (isReplaced) void carry(run, result, last);
    });
  });
}

async function carry({ runId }: Run, { turn, files }: TurnResult, { cut, hunks }: Choice): Promise<void> {
  const whole = files.flatMap(({ path }) => (cut.includes(path) ? [] : path));
  // At once, so that Apply never brings a dropped part.
  setKept(runId, turn, { files: whole });
  const listed = await daemon()
    .getHunks(runId, { turn })
    .catch(() => undefined);
  if (!listed) return;
  // A hunk keeps its id for as long as its file is unchanged.
  const known = new Set(listed.files.flatMap(partsOf));
  const parts = keptParts(listed.files, { files: whole, hunks: hunks.filter((id) => known.has(id)) });
  setKept(runId, turn, toKept(listed.files, parts));
  // The daemon ends the preview of a turn that is gone.
  if (wantedRunId.value === runId) await showSide(runId, "after");
}
