import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { messageOf } from "@clicksmith/protocol";
import which from "which";
import type { DaemonConfig } from "../../config/daemon-config.js";
import { locateGitDirs } from "../../git/git-dirs.js";
import { sandboxesFolder, scratchPath } from "../../git/scratch.js";
import { removeTree } from "../../platform/remove-tree.js";
import type { JailSupport } from "../types.js";

type ProbeConfig = Pick<DaemonConfig, "bubblewrap" | "env" | "repoRoot" | "cacheDir">;

const PROBE_TIMEOUT_MS = 20_000;
const NOBODY = "65534";

/** Finds out by real writes, on the file system that will hold the sandboxes, what bubblewrap can do here. */
export async function probeJailSupport(config: ProbeConfig): Promise<JailSupport> {
  if (!config.bubblewrap) return unsupported("bubblewrap is turned off.");
  if (process.platform !== "linux") return unsupported("bubblewrap runs only on Linux.");
  const program = findBubblewrap(config);
  if (!program) return unsupported("bubblewrap is not installed. Install your system's bubblewrap package.");

  const { repoRoot, cacheDir } = config;
  const parent = repoRoot ? sandboxesFolder(locateGitDirs(repoRoot).gitDir) : cacheDir;
  const noOverlay = await tryWrites(program, parent, true);
  if (!noOverlay) return { confines: true, overlays: true };
  const noJail = await tryWrites(program, parent, false);
  if (noJail) return unsupported(`bubblewrap cannot build a jail here (${noJail}).`);
  return {
    confines: true,
    overlays: false,
    reason: `bubblewrap cannot lay overlays here (${noOverlay}), so dependencies are copied. It needs version 0.11.`,
  };
}

export function findBubblewrap({ env }: Pick<DaemonConfig, "env">): string | null {
  return which.sync("bwrap", { path: env.PATH, nothrow: true });
}

/** What every jail has: nothing writable, no sight of other processes, no privilege, and no life past ours. */
export function baseArgs(): string[] {
  const view = "--ro-bind / / --dev /dev --proc /proc";
  const rights = "--unshare-user --unshare-pid --new-session --die-with-parent --cap-drop ALL";
  // Root with no capabilities may not nest a jail, as Codex does. Its files stay its own under the other name.
  const user = process.getuid?.() === 0 ? ["--uid", NOBODY, "--gid", NOBODY] : [];
  return [...view.split(" "), ...rights.split(" "), ...user];
}

function unsupported(reason: string): JailSupport {
  return { confines: false, overlays: false, reason };
}

/** Says what went wrong, if anything did. */
async function tryWrites(program: string, parent: string, overlay: boolean): Promise<string | undefined> {
  try {
    const folder = fs.realpathSync(fs.mkdirSync(scratchPath(parent), { recursive: true }) as string);
    const [open, shut, work] = ["open", "shut", "work"].map((name) => path.join(folder, name)) as [
      string,
      string,
      string,
    ];
    for (const made of [open, shut, work]) fs.mkdirSync(made);
    const mount = overlay ? ["--overlay-src", shut, "--overlay", open, work, open] : ["--bind", open, open];
    const script = 'echo > "$1/file"; echo > "$2/file"';
    const stderr = await new Promise<string>((resolve) => {
      const args = [...baseArgs(), ...mount, "/bin/sh", "-c", script, "sh", open, shut];
      const child = execFile(program, args, { timeout: PROBE_TIMEOUT_MS }, (error, _, text) =>
        resolve(text.trim() || messageOf(error)),
      );
      // The pipes close only once the overlay has flushed the disk, which a success need not wait for.
      child.on(
        "exit",
        () => fs.existsSync(path.join(open, "file")) && resolve("it let a forbidden write through"),
      );
    });
    const holds = fs.existsSync(path.join(open, "file")) && !fs.existsSync(path.join(shut, "file"));
    await removeTree(folder);
    return holds ? undefined : stderr;
  } catch (error) {
    return messageOf(error);
  }
}
