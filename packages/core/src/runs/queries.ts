import fs from "node:fs";
import { Readable } from "node:stream";
import type { Output, Parsed, Run } from "@clicksmith/protocol";
import { Git } from "../git/git.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import { lstat } from "../util/files.js";
import { readHunks } from "./parts/hunks.js";
import { keptPart } from "./parts/kept-part.js";
import { keptTurnOf } from "./ref-expiry.js";
import type { RunStore } from "./run-store.js";
import { noSuchRun } from "./transitions.js";

/** One page of the stored runs, newest first. */
export function listRuns(
  store: RunStore,
  { limit, cursor, prefix = "", groupId }: Parsed<"listRuns">,
): Output<"listRuns"> {
  const all = store.entries();
  const start = cursor === undefined ? 0 : all.findIndex(({ runId }) => runId === cursor) + 1;
  if (cursor !== undefined && start === 0) throw noSuchRun(cursor);
  const rest = all
    .slice(start)
    .filter((run) => run.runId.startsWith(prefix) && (!groupId || run.groupId === groupId));
  const runs = rest.slice(0, limit).flatMap(({ runId }) => store.peek(runId) ?? []);
  return { runs, nextCursor: rest.length > limit ? rest[limit - 1]?.runId : undefined };
}

export async function listHunks(
  root: string,
  run: Run,
  turn: number | undefined,
): Promise<Output<"getHunks">> {
  const result = keptTurnOf(run, turn ?? run.appliedTurn ?? run.turns.at(-1)?.turn ?? 1);
  const changes = await readHunks(new Git({ cwd: root }), result);
  return { turn: result.turn, files: changes.map(({ file, hunks }) => ({ ...file, hunks })) };
}

export async function streamDiff(
  root: string,
  store: RunStore,
  sandboxes: () => Sandboxes,
  { runId, turn }: Parsed<"getDiff">,
): Promise<Readable> {
  const run = store.get(runId);
  if (turn === undefined && run.appliedTurn && run.appliedPart)
    return sandboxes().patchOf(
      await keptPart(root, run, keptTurnOf(run, run.appliedTurn), run.appliedPart.kept),
    );
  const last = run.turns.at(-1)?.turn;
  const wanted = turn ?? run.appliedTurn ?? last;
  // With diff.patch deleted the change can still be applied, so it must not look empty.
  const isStored = wanted === last && fs.existsSync(store.filesOf(runId).diff);
  if (wanted === undefined || isStored) return streamFile(store, runId, "diff");
  return sandboxes().patchOf(keptTurnOf(run, wanted));
}

/** A file that is missing, or is a link, reads as empty. */
export function streamFile(store: RunStore, runId: string, name: "plan" | "diff" | "log"): Readable {
  const file = store.filesOf(store.get(runId).runId)[name];
  return lstat(file)?.isFile() ? fs.createReadStream(file) : Readable.from([]);
}
