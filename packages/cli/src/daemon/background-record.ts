import fs from "node:fs";
import path from "node:path";
import { locateProject, readAddress } from "@clicksmith/discovery";

/** Tells later commands that a command started this daemon, and from which files. */
export function recordBackground(userStateDir: string): void {
  fs.writeFileSync(
    recordFile(userStateDir),
    JSON.stringify({ v: 1, pid: process.pid, build: installedBuild() }),
  );
}

/** Undefined unless a command started the running daemon. One in the foreground or in a program is left as it is. */
export function readBackground(): { isOutdated: boolean } | undefined {
  const { userStateDir } = locateProject();
  try {
    const { pid, build } = JSON.parse(fs.readFileSync(recordFile(userStateDir), "utf8"));
    return pid === readAddress(userStateDir)?.pid ? { isOutdated: build !== installedBuild() } : undefined;
  } catch {
    return undefined;
  }
}

/** Every install writes this file anew. Its version would miss a build from a clone. */
function installedBuild(): number {
  return fs.statSync(new URL("background.js", import.meta.url)).ctimeMs;
}

function recordFile(userStateDir: string): string {
  return path.join(userStateDir, "background.json");
}
