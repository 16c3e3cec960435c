import type { ChildProcess } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { userFolders } from "@clicksmith/discovery";
import type { DaemonConfig } from "../../config/daemon-config.js";
import { type Environment, isRealFolder, isWithin } from "../../util/paths.js";
import { findProgram } from "../find-program.js";
import type { Start } from "../spawn.js";
import type { Graft, Jail, JailSupport, LaunchOptions } from "../types.js";
import { followJail, WATCH_ARGS } from "./follow.js";
import { relayTo } from "./late-arguments.js";
import { LayerStores } from "./layers.js";
import { planMounts } from "./mounts.js";
import { baseArgs, findBubblewrap, probeJailSupport } from "./probe.js";
import { StandIns } from "./stand-ins.js";

/** Builds jails with the system's bubblewrap. */
export class Bubblewrap {
  readonly #config: DaemonConfig;
  readonly #stores = new LayerStores();
  readonly #building = new Set<Promise<void>>();
  #support?: Promise<JailSupport>;
  #program?: string | null;

  constructor(config: DaemonConfig) {
    this.#config = config;
  }

  support(): Promise<JailSupport> {
    this.#support ??= probeJailSupport(this.#config);
    return this.#support;
  }

  async betweenJails(move: () => void): Promise<void> {
    while (this.#building.size > 0) await Promise.all(this.#building);
    move();
  }

  /** Settles when the layers of jails that have ended can be mounted again. */
  ready(): Promise<void> {
    return this.#stores.ready();
  }

  /** The caller starts the process in the same tick, so that the spare cannot move in between. */
  wrap(jail: Jail, options: LaunchOptions & { env: Environment }): Start {
    const files = jail.waitingAt && fs.existsSync(jail.waitingAt) ? jail.waitingAt : jail.root;
    const sandbox = { from: files, to: jail.root };
    const isSafe = ({ to }: Graft): boolean => !isWithin(to, jail.root) || isMountPoint(unmap(to, [sandbox]));
    const layers = jail.layers.filter((layer) => isSafe(layer) && fs.existsSync(layer.from));
    const command = findProgram(options, options.env, (seen) => unmap(seen, [...layers, sandbox]));

    const overlays = this.#stores.plan(layers);
    const standIns = new StandIns();
    const unstarted = setImmediate(() => standIns.release());
    const mounts = planMounts({
      standIns,
      jail: { ...jail, covers: jail.covers.filter(isSafe) },
      files,
      overlays: overlays.mounts,
      stateFolders: [userFolders().state, this.#config.userStateDir],
      daemonEnv: this.#config.env,
      options: {
        ...options,
        command,
        readable: [process.execPath, ...this.#config.installedFolders, ...(options.readable ?? [])],
      },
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
          ...(options.waitsForArgs ? relayTo(command) : [command, ...options.args]),
        ],
        cwd: "/",
        env: { ...options.env, TMPDIR: "/tmp" },
        stdin: options.waitsForArgs ? "pipe" : options.stdin,
        extraPipes: 2,
      },
      follow: (child: ChildProcess) => {
        clearImmediate(unstarted);
        const { family, built } = followJail(child);
        const lease = overlays.lease();
        const ready: Promise<void> = built.then((init) => {
          if (init) lease.hold(init);
          this.#building.delete(ready);
        });
        this.#building.add(ready);
        const release = (): void => {
          standIns.release();
          void ready.then(() => lease.end());
        };
        return { family, ready, release };
      },
    };
  }
}

function unmap(seen: string, grafts: readonly Graft[]): string {
  const graft = grafts.find(({ to }) => isWithin(seen, to));
  return graft ? path.join(graft.from, path.relative(graft.to, seen)) : seen;
}

/** An earlier process may have left a link here, which would carry the mount elsewhere. */
function isMountPoint(file: string): boolean {
  return isRealFolder(path.dirname(file)) && !fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
}
