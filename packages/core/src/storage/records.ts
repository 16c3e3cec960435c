import fs from "node:fs";
import path from "node:path";
import type { Project } from "@clicksmith/discovery";
import { Id } from "@clicksmith/protocol";
import type * as z from "zod";
import { paced } from "../util/async.js";
import { listFolder } from "../util/files.js";
import { readJson } from "./json-file.js";
import { RUN_FILE, runFiles, runsFolder, sessionFile, sessionsFolder } from "./layout.js";
import { TrackedFiles } from "./tracked-files.js";

type Dated = { createdAt: string };

/** To await each of thousands of small files would take as long as reading them. */
const BATCH = 50;

/** Reads the files of sessions and runs, and never writes. It skips links and anything that git tracks. */
export class Records {
  readonly #root: string;
  readonly #tracked: TrackedFiles;

  private constructor(root: string, tracked: TrackedFiles) {
    this.#root = root;
    this.#tracked = tracked;
  }

  static async open(project: Pick<Project, "repoRoot" | "storageRoot">): Promise<Records> {
    return new Records(project.storageRoot, await TrackedFiles.read(project));
  }

  session<Stored extends { id: string }>(id: string, schema: z.ZodType<Stored>): Stored | undefined {
    const file = sessionFile(this.#root, id);
    const session = this.#isState(id, file, path.dirname(file)) ? readJson(file, schema) : undefined;
    return session?.id === id ? session : undefined;
  }

  run<Stored extends { runId: string }>(id: string, schema: z.ZodType<Stored>): Stored | undefined {
    const { folder, run: file } = runFiles(this.#root, id);
    const run = this.#isState(id, folder, folder) ? readJson(file, schema) : undefined;
    return run?.runId === id ? run : undefined;
  }

  /** Newest first, without the damaged ones. A schema of a few fields keeps this quick for thousands. */
  sessions<Stored extends Dated & { id: string }>(
    schema: z.ZodType<Stored>,
    onDamaged: (error: unknown) => void,
  ): Promise<Stored[]> {
    return this.#readAll(sessionsFolder(this.#root), onDamaged, (entry, file) => {
      const id = entry.name.slice(0, -".json".length);
      if (!entry.isFile() || !entry.name.endsWith(".json")) return undefined;
      const session = readJson(file, schema);
      return session?.id === id ? session : undefined;
    });
  }

  /** Like `sessions`. */
  runs<Stored extends Dated & { runId: string }>(
    schema: z.ZodType<Stored>,
    onDamaged: (error: unknown) => void,
  ): Promise<Stored[]> {
    return this.#readAll(runsFolder(this.#root), onDamaged, (entry, folder) => {
      const run = entry.isDirectory() ? readJson(folder + path.sep + RUN_FILE, schema) : undefined;
      return run?.runId === entry.name ? run : undefined;
    });
  }

  async #readAll<Stored extends Dated>(
    folder: string,
    onDamaged: (error: unknown) => void,
    read: (entry: fs.Dirent, place: string) => Stored | undefined,
  ): Promise<Stored[]> {
    const records: Stored[] = [];
    const entries = listFolder(folder);
    for await (const batch of paced(batchesOf(entries))) {
      for (const entry of batch) {
        const place = folder + path.sep + entry.name;
        const record = !this.#tracked.has(place) && orSkip(() => read(entry, place), onDamaged);
        if (record) records.push(record);
      }
    }
    return records.sort(newestFirst);
  }

  #isState(id: string, place: string, folder: string): boolean {
    if (!Id.safeParse(id).success || this.#tracked.has(place)) return false;
    return fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === true;
  }
}

export function newestFirst(a: Dated, b: Dated): number {
  return Number(a.createdAt < b.createdAt) - Number(a.createdAt > b.createdAt);
}

/** Gives undefined for a damaged file, so that a list can go on without it. */
export function orSkip<T>(read: () => T | undefined, onDamaged: (error: unknown) => void): T | undefined {
  try {
    return read();
  } catch (error) {
    onDamaged(error);
    return undefined;
  }
}

function* batchesOf<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}
