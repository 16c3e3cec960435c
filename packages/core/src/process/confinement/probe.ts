import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { messageOf } from "@clicksmith/protocol";
import which from "which";
import type { DaemonConfig } from "../../config/daemon-config.js";
import { locateGitDirs } from "../../git/git-dirs.js";
import { metadataFolder, temporaryPath } from "../../git/temporary-paths.js";
import { removeTree } from "../../platform/file-trees.js";
import type { ConfinementSupport } from "./policy.js";

type ProbeConfig = Pick<DaemonConfig, "bubblewrap" | "env" | "repoRoot" | "cacheDir">;

const PROBE_TIMEOUT_MS = 20_000;
const NOBODY = "65534";

/** Finds out by trying what our confinement and the agents' own sandboxes can do here. */
export async function probeConfinement(config: ProbeConfig): Promise<ConfinementSupport> {
  const support = await probeBubblewrap(config);
  if (process.platform !== "linux") return support;
  const vendorSandboxFault = await tryNamespaces(config, support.confines);
  return vendorSandboxFault ? { ...support, vendorSandboxFault } : support;
}

/** Tries real writes, on the file system that will hold the overlays. */
async function probeBubblewrap(config: ProbeConfig): Promise<ConfinementSupport> {
  if (!config.bubblewrap) return unsupported("bubblewrap is turned off.");
  if (process.platform !== "linux") return unsupported("bubblewrap runs only on Linux.");
  const program = findBubblewrap(config);
  if (!program) return unsupported("bubblewrap is not installed. Install your system's bubblewrap package.");

  const { repoRoot, cacheDir } = config;
  const parent = repoRoot ? metadataFolder(locateGitDirs(repoRoot).gitDir) : cacheDir;
  const noOverlay = await tryWrites(program, parent, true);
  if (!noOverlay) return { confines: true, overlays: true };
  const noConfinement = await tryWrites(program, parent, false);
  if (noConfinement) return unsupported(`bubblewrap cannot confine a process here (${noConfinement}).`);
  return {
    confines: true,
    overlays: false,
    reason: `bubblewrap cannot mount overlays here (${noOverlay}), so dependencies are copied. It needs version 0.11.`,
  };
}

export function findBubblewrap({ env }: Pick<DaemonConfig, "env">): string | null {
  return which.sync("bwrap", { path: env.PATH, nothrow: true });
}

/** For every confined process: nothing is writable, it sees no other process, has no privilege, and dies with us. */
export function baseArgs(): string[] {
  const view = "--ro-bind / / --dev /dev --proc /proc";
  const rights = "--unshare-user --unshare-pid --new-session --die-with-parent --cap-drop ALL";
  // Root with no capabilities cannot nest bubblewrap, which Codex needs. Root's files stay its own under the new id.
  const user = process.getuid?.() === 0 ? ["--uid", NOBODY, "--gid", NOBODY] : [];
  return [...view.split(" "), ...rights.split(" "), ...user];
}

function unsupported(reason: string): ConfinementSupport {
  return { confines: false, overlays: false, reason };
}

/** Makes the namespaces that Codex's sandbox needs, and gives the refusal, if any. Ubuntu's AppArmor rules refuse them. */
function tryNamespaces(config: ProbeConfig, isNested: boolean): Promise<string | undefined> {
  const bubblewrap = findBubblewrap(config);
  // With none installed Codex uses a copy of its own, which has no more rights than `unshare`.
  const program = bubblewrap ?? which.sync("unshare", { path: config.env.PATH, nothrow: true });
  if (!program) return Promise.resolve(undefined);
  const flags = bubblewrap ? "--unshare-user --unshare-net --ro-bind / /" : "--map-root-user --net";
  const args = [...(isNested ? [...baseArgs(), program] : []), ...flags.split(" "), "/bin/sh", "-c", ":"];
  return new Promise((resolve) => {
    execFile(program, args, { timeout: PROBE_TIMEOUT_MS }, (error, _, stderr) =>
      resolve(error ? stderr.trim() || messageOf(error) : undefined),
    );
  });
}

/** Says what went wrong, if anything did. */
async function tryWrites(program: string, parent: string, overlay: boolean): Promise<string | undefined> {
  try {
    const folder = fs.realpathSync(fs.mkdirSync(temporaryPath(parent), { recursive: true }) as string);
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
