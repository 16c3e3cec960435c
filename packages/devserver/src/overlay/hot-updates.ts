import type { EnvironmentModuleNode, ModuleNode, Plugin, ViteDevServer } from "vite";
import { type BrowserSide, browserSideOf } from "./browser-side.js";
import type { FileChange, Overlay } from "./overlay.js";

/** Turns a change of the overlay into hot updates, and holds back those that would show nothing new. */
export class HotUpdates {
  readonly #overlay: Overlay;
  /** The files whose change event is ours, and not the watcher's. */
  readonly #flipped = new Set<string>();
  readonly #failed = new Set<string>();

  constructor(overlay: Overlay) {
    this.#overlay = overlay;
  }

  get plugin(): Plugin {
    const choose = this.#modulesToUpdate.bind(this);
    return {
      name: "clicksmith:hot-updates",
      enforce: "post",
      hotUpdate: {
        order: "post",
        handler({ file }) {
          return this.environment.name === "client" ? choose(file, this.environment) : undefined;
        },
      },
      // Only Vite 5 calls this, and its module nodes have what `choose` uses.
      handleHotUpdate: {
        order: "post",
        handler: ({ file, server }) =>
          choose(file, browserSideOf(server)) as Promise<ModuleNode[] | undefined>,
      },
    };
  }

  /**
   * Version 5 of Vue's plugin remembers a file's last version only when its template or styles change. After a flip
   * of the script alone it would compare with an older one, and keep the script. So each flip changes the template.
   */
  get vuePlugin(): Plugin {
    let count = 0;
    return {
      name: "clicksmith:vue-flips",
      enforce: "post",
      handleHotUpdate: {
        order: "pre",
        handler: (context) => {
          const { file, read } = context;
          if (!file.endsWith(".vue") || !this.#flipped.has(file)) return;
          const comment = `<!--${count++}-->`;
          context.read = async () => (await read()).replace(/^<template>/m, `$&${comment}`);
        },
      },
    };
  }

  /** Notes a file that Vite could not build. The next flip may bring what it lacks, without changing it. */
  retryOnNextFlip(file: string): void {
    this.#failed.add(file);
  }

  send(server: ViteDevServer, flip: FileChange[]): void {
    const client = browserSideOf(server);
    const retried = [...this.#failed].filter(
      (file) => flip.length > 0 && !flip.some((change) => change.file === file) && this.#overlay.exists(file),
    );
    if (flip.length > 0) this.#failed.clear();
    const changes = [...flip, ...retried.map((file): FileChange => ({ file, exists: [true, true] }))];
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

  /** Undefined leaves the choice to Vite. */
  async #modulesToUpdate(file: string, browser: BrowserSide): Promise<EnvironmentModuleNode[] | undefined> {
    if (!this.#flipped.delete(file)) return this.#overlay.isAlreadyShown(file) ? [] : undefined;
    if (!file.endsWith(".vue")) return undefined;

    // Vue's plugin compares with the file on disk, and reads blocks from there until it has transformed the file.
    const modules = [...(browser.moduleGraph.getModulesByFile(file) ?? [])];
    const main = modules.find(({ id }) => id === file);
    if (main) await browser.transformRequest(main.url).catch(() => undefined);
    return modules.filter(({ importers }) => importers.size > 0);
  }
}
