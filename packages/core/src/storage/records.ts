import fs from "node:fs";
import path from "node:path";
import type { Project } from "@clicksmith/discovery";
import { Id } from "@clicksmith/protocol";
import type * as z from "zod";
import { paced } from "../util/async.js";
import { listFolder } from "../util/files.js";
import { readJson } from "./json-file.js";
import { runFiles, runsFolder, sessionFile, sessionsFolder } from "./layout.js";
import { TrackedFiles } from "./tracked-files.js";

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

  sessionIds(): string[] {
    return this.#names(
      sessionsFolder(this.#root),
      (entry) => entry.isFile() && entry.name.endsWith(".json"),
    ).map((name) => name.slice(0, -".json".length));
  }

  runIds(): string[] {
    return this.#names(runsFolder(this.#root), (entry) => entry.isDirectory());
  }

  #names(folder: string, isRecord: (entry: fs.Dirent) => boolean): string[] {
    return listFolder(folder)
      .filter((entry) => isRecord(entry) && !this.#tracked.has(folder + path.sep + entry.name))
      .map(({ name }) => name);
  }

  #isState(id: string, place: string, folder: string): boolean {
    if (!Id.safeParse(id).success || this.#tracked.has(place)) return false;
    return fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === true;
  }
}

export function newestFirst(a: { createdAt: string }, b: { createdAt: string }): number {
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

/** Reads a record for each id, newest first, and skips the damaged ones. */
export async function readAll<T extends { createdAt: string }>(
  ids: string[],
  read: (id: string) => T | undefined,
  onDamaged: (error: unknown) => void,
): Promise<T[]> {
  const records: T[] = [];
  for await (const id of paced(ids)) {
    const record = orSkip(() => read(id), onDamaged);
    if (record) records.push(record);
  }
  return records.sort(newestFirst);
}
