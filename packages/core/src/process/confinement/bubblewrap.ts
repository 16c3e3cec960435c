import type { ChildProcess } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { userFolders } from "@clicksmith/discovery";
import type { DaemonConfig } from "../../config/daemon-config.js";
import { lstat } from "../../util/files.js";
import { type Environment, isRealFolder, isWithin } from "../../util/paths.js";
import { findProgram } from "../find-program.js";
import type { SpawnPlan } from "../spawn.js";
import type { LaunchOptions } from "../types.js";
import { followBubblewrap, WATCH_ARGS } from "./follow.js";
import { planMounts } from "./mounts.js";
import { OverlayStores } from "./overlays.js";
import { Placeholders } from "./placeholders.js";
import type { BindMount, ConfinementPolicy, ConfinementSupport } from "./policy.js";
import { baseArgs, findBubblewrap, probeConfinement } from "./probe.js";

/** Turns a confinement policy into a command for the system's bubblewrap. */
export class Bubblewrap {
  readonly #config: DaemonConfig;
  readonly #stores = new OverlayStores();
  #support?: Promise<ConfinementSupport>;
  #program?: string | null;

  constructor(config: DaemonConfig) {
    this.#config = config;
  }

  support(): Promise<ConfinementSupport> {
    this.#support ??= probeConfinement(this.#config);
    return this.#support;
  }

  /** Settles when the overlays of processes that have ended can be mounted again. */
  ready(): Promise<void> {
    return this.#stores.ready();
  }

  /** The caller must start the process in the same tick, or the placeholders are released. */
  wrap(policy: ConfinementPolicy, options: LaunchOptions & { env: Environment }): SpawnPlan {
    const isSafe = ({ to }: BindMount): boolean => !isWithin(to, policy.root) || isMountPoint(to);
    const wanted = policy.overlays.filter((overlay) => isSafe(overlay) && fs.existsSync(overlay.from));
    const command = findProgram(options, options.env, (seen) => sourceOf(seen, wanted));

    const overlays = this.#stores.plan(wanted);
    const placeholders = new Placeholders();
    const unstarted = setImmediate(() => placeholders.release());
    const readable = [process.execPath, ...this.#config.installedFolders, ...(options.readable ?? [])];
    const mounts = planMounts({
      placeholders,
      policy: { ...policy, replacements: policy.replacements.filter(isSafe) },
      overlays: overlays.mounts,
      stateFolders: [userFolders().state, this.#config.userStateDir],
      daemonEnv: this.#config.env,
      options: { ...options, command, readable },
    });
    this.#program ??= findBubblewrap(this.#config);
    return {
      options: {
        command: this.#program as string,
        args: [
          ...baseArgs(),
          ...mounts,
          ...WATCH_ARGS,
          "--chdir",
          options.cwd,
          "--",
          command,
          ...options.args,
        ],
        cwd: "/",
        env: { ...options.env, TMPDIR: "/tmp" },
        stdin: options.stdin,
        extraPipes: 2,
      },
      follow: (child: ChildProcess) => {
        clearImmediate(unstarted);
        const { tree, mounted } = followBubblewrap(child);
        const lease = overlays.lease();
        const ready = mounted.then((init) => {
          if (init) lease.hold(init);
        });
        const release = (): void => {
          placeholders.release();
          void ready.then(() => lease.end());
        };
        return { tree, ready, release };
      },
    };
  }
}

function sourceOf(seen: string, mounts: readonly BindMount[]): string {
  const mount = mounts.find(({ to }) => isWithin(seen, to));
  return mount ? path.join(mount.from, path.relative(mount.to, seen)) : seen;
}

/** An earlier process may have left a link here, which would move the mount elsewhere. */
function isMountPoint(file: string): boolean {
  return isRealFolder(path.dirname(file)) && !lstat(file)?.isSymbolicLink();
}
