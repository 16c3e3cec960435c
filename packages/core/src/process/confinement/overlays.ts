import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { newId } from "../../util/ids.js";
import type { Mount } from "./mounts.js";
import type { OverlayMount } from "./policy.js";

const INDEX_SETTING = "/sys/module/overlay/parameters/index";

export interface Lease {
  /** Keeps the mounts alive after the last process that uses them. */
  hold(init: number): void;
  end(): void;
}

/**
 * Only one overlay at a time may write to a folder. So the first process in a sandbox owns its overlays. A
 * second one sees what the first has written, and its own writes last only while it runs.
 */
export class OverlayStores {
  /** By inode, since a spare that is made anew has new folders at the old paths. */
  readonly #owned = new Set<string>();
  readonly #unmounting = new Set<Promise<unknown>>();

  /** Settles when overlays that are no longer in use can be mounted again. */
  async ready(): Promise<void> {
    if (this.#unmounting.size > 0 && isExclusive()) await Promise.all(this.#unmounting);
  }

  plan(overlays: readonly OverlayMount[]): { mounts: Mount[]; lease(): Lease } {
    const taken: string[] = [];
    const works: string[] = [];
    const mounts = overlays.map(({ from, to, store }) => {
      const upper = path.join(store, "upper");
      fs.mkdirSync(upper, { recursive: true });
      const { dev, ino } = fs.statSync(upper, { bigint: true });
      const key = `${dev}:${ino}`;
      if (this.#owned.has(key)) {
        const written = isExclusive() ? [] : ["--overlay-src", upper];
        return { at: to, args: ["--overlay-src", from, ...written, "--tmp-overlay", to] };
      }
      taken.push(key);
      // The last owner's work folder may still be mounted.
      const work = path.join(store, `work-${newId()}`);
      fs.mkdirSync(work);
      works.push(work);
      return { at: to, args: ["--overlay-src", from, "--overlay", upper, work, to] };
    });
    return { mounts, lease: () => this.#lease(taken, works) };
  }

  #lease(keys: string[], works: string[]): Lease {
    let release: (() => Promise<unknown>) | undefined;
    for (const key of keys) this.#owned.add(key);
    return {
      hold(init) {
        if (keys.length > 0) release = holdMounts(init);
        // The kernel makes this folder with no rights at all, which would stop the user's own tools.
        for (const work of works) fs.chmod(path.join(work, "work"), 0o700, () => {});
      },
      end: () => {
        for (const key of keys) this.#owned.delete(key);
        const unmounted: Promise<unknown> | undefined = release?.().then(
          () => unmounted && this.#unmounting.delete(unmounted),
        );
        if (unmounted) this.#unmounting.add(unmounted);
      },
    };
  }
}

/** A kernel that indexes its overlays refuses any second use of a folder that one of them writes. */
function isExclusive(): boolean {
  return fs.existsSync(INDEX_SETTING) && fs.readFileSync(INDEX_SETTING, "utf8").startsWith("Y");
}

/**
 * Unmounting an overlay flushes its whole disk, which can take seconds, and the last process to use the
 * mounts pays for it. This starts a process to be that last one. It ends when its input closes, or with the daemon.
 */
function holdMounts(init: number): (() => Promise<unknown>) | undefined {
  let namespace: number;
  try {
    namespace = fs.openSync(`/proc/${init}/ns/mnt`, "r");
  } catch {
    // The process has ended already.
    return undefined;
  }
  const holder = spawn("/bin/sh", ["-c", "read _"], {
    cwd: "/",
    env: {},
    stdio: ["pipe", "ignore", "ignore", namespace],
  });
  fs.closeSync(namespace);
  const gone = new Promise((resolve) => holder.on("exit", resolve).on("error", resolve));
  return () => {
    holder.stdin?.destroy();
    holder.unref();
    return gone;
  };
}
