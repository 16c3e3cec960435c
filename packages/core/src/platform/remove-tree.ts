import { execFile } from "node:child_process";
import fs from "node:fs/promises";
import { promisify } from "node:util";

const run = (command: string, args: string[]): Promise<unknown> =>
  promisify(execFile)(command, args, { maxBuffer: Infinity });

/** Deletes trees of any size away from the event loop. It follows no link. */
export async function removeTree(...folders: string[]): Promise<void> {
  if (process.platform === "win32") {
    for (const folder of folders) await fs.rm(folder, { recursive: true, force: true, maxRetries: 3 });
    return;
  }
  try {
    await run("rm", ["-rf", "--", ...folders]);
  } catch {
    // Overlays and some package managers leave folders that their owner may not write. To find, a folder that
    // is gone already is an error.
    const unlock = ["-type", "d", "!", "-perm", "-700", "-exec", "chmod", "u+rwx", "{}", ";"];
    await run("find", [...folders, ...unlock]).catch(() => {});
    await run("rm", ["-rf", "--", ...folders]);
  }
}
