import fs from "node:fs";
import path from "node:path";
import { Run } from "@clicksmith/protocol";
import * as z from "zod";
import type { Context } from "../context.js";
import { readJson, writeJson } from "../store/json-file.js";

const Change = z.object({ path: z.string(), from: z.string().optional(), to: z.string().optional() });

/** The landing under way, stored before each of its steps so that the next start can end it. */
const Journal = z.object({
  /** A crash while `moving` is undone. From `moved` on, every file is in place and the landing is finished. */
  phase: z.enum(["moving", "moved", "landed"]),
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
export type Journal = z.infer<typeof Journal>;

export function readJournal(context: Context): Journal | undefined {
  return readJson(journalFile(context), Journal);
}

export function writeJournal(context: Context, journal: Journal): void {
  writeJson(journalFile(context), journal);
}

export function dropJournal(context: Context): void {
  fs.rmSync(journalFile(context), { force: true });
}

function journalFile({ config }: Context): string {
  return path.join(config.userStateDir, "landing.json");
}
