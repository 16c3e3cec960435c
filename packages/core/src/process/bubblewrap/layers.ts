import fs from "node:fs";
import path from "node:path";
import type { Layer } from "../types.js";
import type { Mount } from "./mounts.js";

const INDEX_SETTING = "/sys/module/overlay/parameters/index";

export interface Lease {
  /** Keeps the jail's mounts alive past its last process. */
  hold(init: number): void;
  end(): void;
}

/**
 * The kernel lets only one overlay write to a folder. So the first process of a jail owns its layers, and one
 * that joins it sees what has been written there, and keeps its own writes only while it lives.
 */
export class LayerStores {
  readonly #owned = new Set<string>();
  readonly #unmounting = new Map<string, Promise<void>>();

  unmounted(layers: readonly Layer[]): Promise<unknown> {
    return Promise.all(layers.flatMap(({ store }) => this.#unmounting.get(store) ?? []));
  }

  plan(layers: readonly Layer[]): { mounts: Mount[]; lease(): Lease } {
    const isFree = ({ store }: Layer): boolean => !this.#owned.has(store) && !this.#unmounting.has(store);
    return {
      mounts: layers.map((layer) => ({
        at: layer.to,
        args: isFree(layer) ? ownArgs(layer) : joinArgs(layer),
      })),
      lease: () => this.#lease(layers.filter(isFree).map(({ store }) => store)),
    };
  }

  /** Unmounting an overlay flushes its whole disk. Held by us, that happens after the exit and not within it. */
  #lease(stores: string[]): Lease {
    let namespace: number | undefined;
    for (const store of stores) this.#owned.add(store);
    return {
      hold(init) {
        try {
          if (stores.length > 0) namespace = fs.openSync(`/proc/${init}/ns/mnt`, "r");
        } catch {
          // The jail has ended already.
        }
      },
      end: () => {
        const closed = new Promise<void>((resolve) => {
          if (namespace === undefined) resolve();
          else fs.close(namespace, () => resolve());
        }).then(() => {
          for (const store of stores) this.#unmounting.delete(store);
        });
        for (const store of stores) {
          this.#owned.delete(store);
          this.#unmounting.set(store, closed);
        }
      },
    };
  }
}

export function ownArgs({ from, to, store }: Layer): string[] {
  const [upper, work] = [path.join(store, "upper"), path.join(store, "work")];
  for (const folder of [upper, work]) fs.mkdirSync(folder, { recursive: true });
  return ["--overlay-src", from, "--overlay", upper, work, to];
}

function joinArgs({ from, to, store }: Layer): string[] {
  // A kernel that indexes its overlays refuses even to read a folder that another overlay writes.
  const indexes = fs.existsSync(INDEX_SETTING) && fs.readFileSync(INDEX_SETTING, "utf8").startsWith("Y");
  const sources = indexes ? [from] : [from, path.join(store, "upper")];
  return [...sources.flatMap((source) => ["--overlay-src", source]), "--tmp-overlay", to];
}
