import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { userFolders } from "@clicksmith/discovery";
import { readStat } from "../../platform/process-table.js";
import { listFolder, lstat } from "../../util/files.js";
import { newId } from "../../util/ids.js";

/** A placeholder has this modification time, and any write replaces it. So no list of them can be lost in a crash. */
const MARKER_TIME = new Date("2001-02-03T04:05:06Z");
const SWEEP_WAIT_MS = 1000;

/**
 * Keeps a confined process from creating read-only paths that are missing in a writable folder. Only what exists can
 * be mounted over, so each gets an empty placeholder. Deleting one would undo its mount for every confined process of
 * every project, so the last process to use the folder deletes them.
 *
 * A private copy of the folder would need none, but agents refresh their login by locking and renaming files there.
 * In a copy, the rotated token would never reach the user's own sessions, which would then be logged out.
 */
export class Placeholders {
  readonly #folders = new Set<string>();
  readonly #cleanups: (() => void)[] = [];

  place(file: string, isFolder: boolean): void {
    this.#hold(path.dirname(file));
    if (lstat(file)) return;
    attempt(() => {
      if (isFolder) fs.mkdirSync(file, { mode: 0o700 });
      else fs.writeFileSync(file, blankOf(file), { flag: "wx", mode: 0o600 });
      fs.utimesSync(file, MARKER_TIME, MARKER_TIME);
    });
  }

  /** For a file that would hide another one even if it were empty: if it appears, it is renamed. */
  renameIfCreated(file: string): void {
    if (lstat(file)) return;
    const setAside = (): void =>
      attempt(() => fs.renameSync(file, `${file}.set-aside-by-clicksmith-${newId()}`));
    this.#cleanups.push(setAside);
    attempt(() => {
      const watcher = fs.watch(path.dirname(file), { persistent: false }, (_, name) => {
        if (name === path.basename(file)) setAside();
      });
      watcher.on("error", () => {});
      this.#cleanups.push(() => watcher.close());
    });
  }

  /** Call this once the confined process and its children are gone. */
  release(): void {
    for (const end of this.#cleanups.splice(0)) attempt(end);
  }

  #hold(folder: string): void {
    if (this.#folders.has(folder)) return;
    this.#folders.add(folder);
    const key = createHash("sha256").update(folder).digest("hex").slice(0, 16);
    const claims = path.join(userFolders().state, "stand-ins", key);
    const name = `${process.pid}-${readStat(process.pid)?.startTicks}-${newId()}`;
    const [holding, sweeping] = [`${claims}/hold-${name}`, `${claims}/sweep-${name}`];
    fs.mkdirSync(claims, { recursive: true, mode: 0o700 });
    // Each side makes its claim before it looks for the other's, so one of them is sure to see the other.
    fs.writeFileSync(holding, "");
    for (const limit = Date.now() + SWEEP_WAIT_MS; isClaimed(claims, "sweep") && Date.now() < limit; );
    this.#cleanups.push(() => {
      fs.renameSync(holding, sweeping);
      attempt(() => isClaimed(claims, "hold") || sweep(folder));
      fs.rmSync(sweeping);
    });
  }
}

function blankOf(file: string): string {
  return file.endsWith(".json") ? "{}\n" : "";
}

/** It also drops the claims of daemons that have died. */
function isClaimed(claims: string, kind: "hold" | "sweep"): boolean {
  return listFolder(claims).some(({ name }) => {
    const [claimed, pid, startTicks] = name.split("-");
    if (readStat(Number(pid))?.startTicks === startTicks) return claimed === kind;
    fs.rmSync(path.join(claims, name), { force: true });
    return false;
  });
}

function sweep(folder: string): void {
  for (const { name } of listFolder(folder)) {
    const file = path.join(folder, name);
    const stats = lstat(file);
    if (stats?.mtimeMs !== MARKER_TIME.getTime()) continue;
    if (stats.isDirectory()) attempt(() => fs.rmdirSync(file));
    else if (stats.isFile() && fs.readFileSync(file, "utf8") === blankOf(file)) fs.rmSync(file);
  }
}

/** The folder is not ours: another program may have got there first, or it may be gone. */
function attempt(work: () => unknown): void {
  try {
    work();
  } catch {}
}
