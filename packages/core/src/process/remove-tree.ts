import { execFile } from "node:child_process";
import fs from "node:fs/promises";
import { promisify } from "node:util";

const run = promisify(execFile);

/** Deletes a tree of any size away from the event loop. It follows no link. */
export async function removeTree(folder: string): Promise<void> {
  if (process.platform === "win32") return fs.rm(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    await run("rm", ["-rf", "--", folder], { maxBuffer: Infinity });
  } catch {
    // Overlays and some package managers leave folders that their owner may not write.
    await run("find", [folder, "-type", "d", "!", "-perm", "-700", "-exec", "chmod", "u+rwx", "{}", ";"]);
    await run("rm", ["-rf", "--", folder]);
  }
}
