import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** By its real path, which is how git and the daemon name it. */
export function throwawayFolder(parent: string = os.tmpdir(), name: string): string {
  return fs.realpathSync.native(fs.mkdtempSync(path.join(parent, `clicksmith-${name}-`)));
}

export function removeFolder(folder: string): Promise<void> {
  return fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 5 });
}
