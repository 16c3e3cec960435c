import fs from "node:fs";
import path from "node:path";
import type { Project } from "@clicksmith/discovery";
import { Run } from "@clicksmith/protocol";
import * as z from "zod";
import { fromRaw, type RawPath } from "../git/paths.js";
import { readJson, writeJson } from "../storage/json-file.js";
import type { Logger } from "../util/log.js";

/** A crash before `moved` is undone. From `moved` on, every file is in place and the transaction is finished. */
const PHASES = ["planning", "moving", "moved", "landed"] as const;

const StoredChange = z.object({ path: z.string(), from: z.string().optional(), to: z.string().optional() });

const Stored = z.object({
  gitDir: z.string(),
  /** Holds the staged files, and the originals once they are moved out. */
  folder: z.string(),
  head: z.string(),
  commit: z.string().optional(),
  /** Set when the outcome's branch is new: the branch, or on a detached HEAD the commit, that it leaves. */
  switchesFrom: z.string().optional(),
  /** Our own refs, which are set together with HEAD. */
  refs: z.record(z.string(), z.string()),
  files: z.array(StoredChange),
  submodules: z.array(StoredChange),
  /** The outcome, should it succeed. */
  landed: z.object({
    runId: z.string(),
    action: z.enum(["apply", "revert"]),
    branch: z.string().nullable(),
    revert: Run.shape.revert.unwrap(),
  }),
});
export type JournalEntry = z.infer<typeof Stored> & { phase: (typeof PHASES)[number] };

/** The transaction under way in a working tree, stored before each step so that the next start can end it. */
export class Journal {
  readonly root: string;
  readonly #stateDir: string;
  readonly #log: Logger;

  constructor({ root, userStateDir }: Pick<Project, "root" | "userStateDir">, log: Logger) {
    this.root = root;
    this.#stateDir = userStateDir;
    this.#log = log;
  }

  read(): JournalEntry | undefined {
    for (const phase of PHASES.toReversed()) {
      const entry = readJson(this.#fileOf(phase), Stored);
      if (entry) return { ...entry, phase };
    }
    return undefined;
  }

  /** Each phase is written at most once: on ext4, replacing a file costs many times what a new one does. */
  write({ phase, ...entry }: JournalEntry): void {
    writeJson(this.#fileOf(phase), entry);
  }

  /** The phase is in the file's name, so that a full disk cannot stop a transaction from going forward or back. */
  enterPhase(entry: JournalEntry, phase: JournalEntry["phase"]): JournalEntry {
    if (phase !== entry.phase) fs.renameSync(this.#fileOf(entry.phase), this.#fileOf(phase));
    return { ...entry, phase };
  }

  /** Keeps an original that cannot be put back, because the user has saved that file since. */
  rescue({ landed }: JournalEntry, original: string, file: RawPath): void {
    const kept = path.join(this.#stateDir, "rescued", landed.runId, fromRaw(file));
    fs.cpSync(original, kept, { recursive: true, verbatimSymlinks: true });
    this.#log.warn(
      `${fromRaw(file)} was saved during an unfinished ${landed.action}. Its earlier content is in ${kept}.`,
    );
  }

  /** Deletes the originals and the entry of a transaction that has ended. */
  async clear(entry: JournalEntry): Promise<void> {
    await fs.promises.rm(entry.folder, { recursive: true, force: true, maxRetries: 3 });
    // The latest phase goes last, so that a crash does not bring back an earlier one.
    for (const phase of PHASES) fs.rmSync(this.#fileOf(phase), { force: true });
  }

  #fileOf(phase: JournalEntry["phase"]): string {
    return path.join(this.#stateDir, `landing.${phase}.json`);
  }
}
