// Which files and hunks of a result the user keeps. The preview, Apply and the next follow-up all read it here.
import type { FileHunks, Kept, Preview, Run } from "@clicksmith/protocol";
import { runsById } from "./runs.js";
import { stored } from "./stored.js";

/** By run and turn. One with no entry is kept whole. */
const choices = stored<Record<string, Kept | undefined>>("keptParts", "tab", {});

/** Undefined if nothing is dropped. */
export function keptOf({ runId, appliedTurn, appliedPart }: Run, turn: number | undefined): Kept | undefined {
  return appliedTurn === undefined ? choices.value[`${runId} ${turn}`] : appliedPart?.kept;
}

export function setKept(runId: string, turn: number, kept: Kept | undefined): void {
  choices.value = { ...choices.value, [`${runId} ${turn}`]: kept };
}

/** A hunk's id holds for one turn, so a preview of a part names its turn. */
export function previewOptions(runId: string, turn: number | undefined): Kept & { turn?: number } {
  const run = runsById.value.get(runId);
  const shown = turn ?? run?.turns.at(-1)?.turn;
  const kept = run && keptOf(run, shown);
  return kept ? { ...kept, turn: shown } : { turn };
}

/** Apply must be for what the page shows, though the CLI or another tab chose that. */
export function adoptKept({ runId, turn, files, hunks }: Pick<Preview, "runId" | "turn"> & Kept): void {
  setKept(runId, turn, files || hunks ? { files, hunks } : undefined);
}

export function keepsNothing(kept: Kept | undefined): boolean {
  return kept !== undefined && !kept.files?.length && !kept.hunks?.length;
}

/** What can be kept or dropped of a file: each hunk or, if it has none, the file itself. */
export function partsOf({ path, hunks }: FileHunks): string[] {
  return hunks.length > 0 ? hunks.map(({ id }) => id) : [`file ${path}`];
}

export function keptParts(files: FileHunks[], kept: Kept | undefined): Set<string> {
  const paths = new Set(kept?.files);
  const whole = files.filter(({ path, oldPath = path }) => !kept || paths.has(path) || paths.has(oldPath));
  return new Set([...whole.flatMap(partsOf), ...(kept?.hunks ?? [])]);
}

export function toKept(files: FileHunks[], parts: ReadonlySet<string>): Kept | undefined {
  const isWhole = (file: FileHunks): boolean => partsOf(file).every((part) => parts.has(part));
  if (files.every(isWhole)) return undefined;
  return {
    files: files.filter(isWhole).map(({ path }) => path),
    hunks: files.flatMap((file) => (isWhole(file) ? [] : partsOf(file).filter((part) => parts.has(part)))),
  };
}
