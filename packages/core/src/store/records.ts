import fs from "node:fs";
import path from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Project } from "@clicksmith/discovery";
import { BUNDLE_VERSION, Bundle, Id, Run } from "@clicksmith/protocol";
import { StoredSession } from "../sessions/stored-session.js";
import { listFolder } from "./files.js";
import { readJson } from "./json-file.js";
import { runFiles, runsFolder, sessionFile, sessionsFolder } from "./layout.js";
import { TrackedFiles } from "./tracked-files.js";

const SLICE_MS = 4;

/** Reads stored sessions and runs, and never writes. What git tracks, or a link stands for, is not there. */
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

  session(id: string): StoredSession | undefined {
    const file = sessionFile(this.#root, id);
    const session = this.#isState(id, file, path.dirname(file)) ? readJson(file, StoredSession) : undefined;
    return session?.id === id ? session : undefined;
  }

  run(id: string): Run | undefined {
    const { folder, run: file } = runFiles(this.#root, id);
    const run = this.#isState(id, folder, folder) ? readJson(file, Run) : undefined;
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

export function readBundle(storageRoot: string, runId: string): Bundle | undefined {
  return readJson(runFiles(storageRoot, runId).bundle, Bundle, BUNDLE_VERSION);
}

export function newestFirst(a: { createdAt: string }, b: { createdAt: string }): number {
  return Number(a.createdAt < b.createdAt) - Number(a.createdAt > b.createdAt);
}

/** One damaged file costs no other. */
export function orSkip<T>(read: () => T | undefined, onDamaged: (error: unknown) => void): T | undefined {
  try {
    return read();
  } catch (error) {
    onDamaged(error);
    return undefined;
  }
}

/** Thousands of files do not hold up other requests. */
export async function* scan<T>(
  ids: string[],
  read: (id: string) => T | undefined,
  onDamaged: (error: unknown) => void,
): AsyncGenerator<T> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const id of ids) {
    const record = orSkip(() => read(id), onDamaged);
    if (record) yield record;
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
