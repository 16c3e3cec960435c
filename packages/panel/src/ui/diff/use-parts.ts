import { type FileHunks, isOpen, type Run } from "@clicksmith/protocol";
import { useMemo } from "preact/hooks";
import { daemon } from "../../daemon/connection.js";
import { keptOf, keptParts, partsOf, setKept, toKept } from "../../state/kept.js";
import { comparedRun, showTurn, side } from "../../state/preview.js";
import { useLoaded } from "../kit/loaded.js";

export interface Parts {
  byPath: ReadonlyMap<string, FileHunks>;
  all: string[];
  kept: ReadonlySet<string>;
  /** Missing once the choice can no longer change. */
  set?: (parts: string[], isKept: boolean) => void;
}

/** The parts of a turn's result. Undefined while they load, and where there is no choice to make or to show. */
export function useParts(run: Run, turn: number): Parts | undefined {
  const { runId, status, isolation, appliedPart } = run;
  const canChoose = isOpen(status) && isolation !== "inplace";
  const isWanted = canChoose || status === "applying" || appliedPart !== undefined;
  const files = useLoaded(`${runId} ${turn} ${isWanted}`, async () =>
    isWanted ? (await daemon().getHunks(runId, { turn })).files : [],
  );
  const choice = keptOf(run, turn);

  return useMemo(() => {
    const all = files?.flatMap(partsOf) ?? [];
    if (!files || (all.length < 2 && !choice)) return undefined;
    const kept = keptParts(files, choice);
    const set = (parts: string[], isKept: boolean): void => {
      const next = new Set(kept);
      for (const part of parts) next[isKept ? "add" : "delete"](part);
      setKept(runId, turn, toKept(files, next));
      if (comparedRun.value?.runId === runId && side.value === "after") showTurn(run, turn);
    };
    return { byPath: new Map(files.map((file) => [file.path, file])), all, kept, ...(canChoose && { set }) };
  }, [files, choice, canChoose]);
}
