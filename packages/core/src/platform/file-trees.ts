// Work on whole folders goes to the system's own tools, which are faster than Node and do not block the daemon.

import { execFile } from "node:child_process";
import path from "node:path";
import { onAbort } from "../util/async.js";

/** Keeps a command line well under the system's limit. */
const NAMES_AT_ONCE = 2000;

/** Deletes files and folders. It follows no link. */
export async function removeTree(...folders: string[]): Promise<void> {
  try {
    await run("rm", ["-rf", "--", ...folders]);
  } catch {
    // Overlays and some package managers leave folders that their owner may not write.
    const unlock = ["-type", "d", "!", "-perm", "-700", "-exec", "chmod", "u+rwx", "{}", ";"];
    await run("find", [...folders, ...unlock]).catch(() => {});
    await run("rm", ["-rf", "--", ...folders]);
  }
}

interface CopyRequest {
  from: string;
  to: string;
  names: string[];
  /** Linux only, and only for a copy that nothing can write to, since a write would reach the original. */
  hardLinks: boolean;
  signal: AbortSignal;
}

/** Copies some entries of one folder into another. It clones where the file system can, and follows no link. */
export async function copyEntries({ from, to, names, hardLinks, signal }: CopyRequest): Promise<void> {
  const clone =
    process.platform === "darwin" ? ["-RPpc"] : ["-RP", "--preserve=timestamps", "--reflink=auto"];
  // Links and macOS's clones need both folders on one volume, and BusyBox's cp has no long options.
  const attempts = [...(hardLinks ? [["-RPl"]] : []), clone, ["-RPp"]];
  for (let start = 0; start < names.length; start += NAMES_AT_ONCE) {
    const batch = names.slice(start, start + NAMES_AT_ONCE);
    for (;;) {
      try {
        await run("cp", [...(attempts[0] ?? []), "--", ...batch, to], { cwd: from, signal });
        break;
      } catch (error) {
        attempts.shift();
        if (signal.aborted || attempts.length === 0) throw error;
        await removeTree(...batch.map((name) => path.join(to, name)));
      }
    }
  }
}

/**
 * The entries of `folder` in which a file was written, added or deleted after `marker` was written. `anything` also
 * counts a new mode or hard link, and a write whose time was set back.
 */
export async function entriesChangedSince(
  folder: string,
  marker: string,
  change: "content" | "anything",
  signal: AbortSignal,
): Promise<Set<string>> {
  const tests = ["-cnewer", marker, ...(change === "content" ? ["-newer", marker] : [])];
  const stdout = await run("find", [".", "-mindepth", "1", ...tests, "-print0"], { cwd: folder, signal });
  return new Set(stdout.split("\0").flatMap((file) => file.split("/")[1] ?? []));
}

/** Settles only once the command has ended, even after an abort, so that it writes nothing afterwards. */
function run(
  command: string,
  args: string[],
  { cwd, signal }: { cwd?: string; signal?: AbortSignal } = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(command, args, { cwd, maxBuffer: Infinity }, (error, stdout) => {
      unsubscribe();
      if (error) reject(signal?.aborted ? signal.reason : error);
      else resolve(stdout);
    });
    const unsubscribe = onAbort(signal, () => child.kill());
  });
}
