import type { EnvironmentModuleNode, Plugin, ViteDevServer } from "vite";
import type { FileChange, Overlay } from "./overlay.js";

/** Turns a change of the overlay into hot updates, and holds back those that would show nothing new. */
export class HotUpdates {
  readonly #overlay: Overlay;
  /** The files whose change event is ours, and not the watcher's. */
  readonly #flipped = new Set<string>();

  constructor(overlay: Overlay) {
    this.#overlay = overlay;
  }

  get plugins(): Plugin[] {
    const overlay = this.#overlay;
    const flipped = this.#flipped;
    const plugin: Plugin = {
      name: "clicksmith:hot-updates",
      enforce: "post",
      hotUpdate: {
        order: "post",
        async handler({ file }) {
          const { environment } = this;
          if (environment.name !== "client") return undefined;
          if (!flipped.delete(file)) return overlay.isAlreadyShown(file) ? [] : undefined;
          if (!file.endsWith(".vue")) return undefined;

          // Vue's plugin compares with the file on disk, and reads blocks from there until it has transformed the file.
          const modules = [...(environment.moduleGraph.getModulesByFile(file) ?? [])];
          const main = modules.find(({ id }) => id === file);
          if (main) await environment.transformRequest(main.url).catch(() => undefined);
          return modules.filter(({ importers }) => importers.size > 0);
        },
      },
    };
    return [plugin];
  }

  send(server: ViteDevServer, changes: FileChange[]): void {
    const { client } = server.environments;
    const modulesOf = (file: string): EnvironmentModuleNode[] => [
      ...(client.moduleGraph.getModulesByFile(file) ?? []),
    ];
    const changed = new Set(changes.map(({ file }) => file));

    // All at once, so that the page cannot fetch a mix of two versions. A timestamp gets past its module cache.
    const seen = new Set<EnvironmentModuleNode>();
    for (const module of [...changed].flatMap(modulesOf)) {
      client.moduleGraph.invalidateModule(module, seen, Date.now(), true);
    }

    for (const { file, exists } of changes) {
      if (file.endsWith(".html") || exists.every(Boolean)) {
        this.#flipped.add(file);
        server.watcher.emit("change", file);
      } else if (exists[0]) {
        // An importer that has not changed now resolves to another file, or is broken.
        const importers = modulesOf(file).flatMap((module) => [...module.importers]);
        for (const importer of importers) {
          if (!changed.has(importer.file ?? "")) void client.reloadModule(importer);
        }
      }
    }
  }
}
