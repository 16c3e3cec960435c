import fs from "node:fs";
import path from "node:path";
import { Run } from "@clicksmith/protocol";
import * as z from "zod";
import type { Context } from "../context.js";
import { readJson, writeJson } from "../storage/json-file.js";

/** A crash before `moved` is undone. From `moved` on, every file is in place and the landing is finished. */
const PHASES = ["planning", "moving", "moved", "landed"] as const;

const Change = z.object({ path: z.string(), from: z.string().optional(), to: z.string().optional() });

/** The landing under way, stored before each of its steps so that the next start can end it. */
const Journal = z.object({
  gitDir: z.string(),
  /** Holds the staged files, and the originals once they are moved out. */
  folder: z.string(),
  head: z.string(),
  commit: z.string().optional(),
  /** Our own refs, which are set in one transaction with HEAD. */
  refs: z.record(z.string(), z.string()),
  files: z.array(Change),
  submodules: z.array(Change),
  landed: z.object({
    runId: z.string(),
    action: z.enum(["apply", "revert"]),
    branch: z.string().nullable(),
    revert: Run.shape.revert.unwrap(),
  }),
});
export type Journal = z.infer<typeof Journal> & { phase: (typeof PHASES)[number] };

export function readJournal(context: Context): Journal | undefined {
  for (const phase of PHASES.toReversed()) {
    const journal = readJson(journalFile(context, phase), Journal);
    if (journal) return { ...journal, phase };
  }
  return undefined;
}

/** Each phase is written at most once: on ext4, replacing a file costs many times what a new one does. */
export function writeJournal(context: Context, { phase, ...journal }: Journal): void {
  writeJson(journalFile(context, phase), journal);
}

/** The phase is in the file's name, so that a full disk cannot stop a landing from going forward or back. */
export function enterPhase(context: Context, journal: Journal, phase: Journal["phase"]): Journal {
  if (phase !== journal.phase)
    fs.renameSync(journalFile(context, journal.phase), journalFile(context, phase));
  return { ...journal, phase };
}

/** The latest phase goes last, so that a crash does not bring back an earlier one. */
export function dropJournal(context: Context): void {
  for (const phase of PHASES) fs.rmSync(journalFile(context, phase), { force: true });
}

function journalFile({ config }: Context, phase: Journal["phase"]): string {
  return path.join(config.userStateDir, `landing.${phase}.json`);
}
