import fs from "node:fs";
import path from "node:path";

/** Elsewhere, Node's recursive watch walks the whole tree, `node_modules` included, and watches each file. */
const WATCHES_WHOLE_TREES = process.platform === "darwin";
const POLL_MS = 500;

/** Tells of changes to a working tree's files. Where the system has no watch to spare, it tells at intervals. */
export class TreeWatcher {
  readonly #root: string;
  readonly #onChange: () => void;
  /** By path from the root, with a closing slash. A folder that was made again needs a new watch. */
  readonly #watches = new Map<string, fs.FSWatcher>();
  #ignored = new Set<string>();
  #poll: NodeJS.Timeout | undefined;

  constructor(root: string, onChange: () => void) {
    this.#root = root;
    this.#onChange = onChange;
  }

  /**
   * Watches the folders that there are now, and says whether any is new: a change there may have been missed.
   * In `ignored`, a folder ends in a slash.
   */
  update(ignored: string[]): boolean {
    this.#ignored = new Set([".git/", ...ignored]);
    if (this.#poll) return false;
    const folders = new Set(WATCHES_WHOLE_TREES ? [""] : this.#listFolders());
    for (const folder of this.#watches.keys()) if (!folders.has(folder)) this.#unwatch(folder);
    const added = [...folders].filter((folder) => !this.#watches.has(folder));
    for (const folder of added) if (!this.#poll) this.#watch(folder);
    return added.length > 0;
  }

  close(): void {
    clearInterval(this.#poll);
    for (const folder of this.#watches.keys()) this.#unwatch(folder);
  }

  #listFolders(): string[] {
    const folders = [""];
    for (const folder of folders) {
      try {
        for (const entry of fs.readdirSync(path.join(this.#root, folder), { withFileTypes: true })) {
          const name = `${folder}${entry.name}/`;
          if (entry.isDirectory() && !this.#ignored.has(name)) folders.push(name);
        }
      } catch {
        // It has just been deleted, which its parent's watch reports.
      }
    }
    return folders;
  }

  #watch(folder: string): void {
    const onEvent = (type: string, file: string | null): void => {
      const name = folder + (file ?? "");
      if (this.#isIgnored(name)) return;
      // A watch follows its folder when that is moved, and ends when it is deleted.
      if (type === "rename" && file && this.#watches.has(`${name}/`))
        for (const each of this.#watches.keys()) if (each.startsWith(`${name}/`)) this.#unwatch(each);
      this.#onChange();
    };
    try {
      const options = { persistent: false, recursive: WATCHES_WHOLE_TREES };
      const watch = fs.watch(path.join(this.#root, folder), options, onEvent);
      this.#watches.set(
        folder,
        watch.on("error", () => this.#startPolling()),
      );
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") this.#startPolling();
    }
  }

  #unwatch(folder: string): void {
    this.#watches.get(folder)?.close();
    this.#watches.delete(folder);
  }

  #isIgnored(name: string): boolean {
    const folders = [...`${name}/`.matchAll(/\//g)].map(({ index }) => `${name.slice(0, index)}/`);
    return [name, ...folders].some((each) => this.#ignored.has(each));
  }

  #startPolling(): void {
    this.close();
    this.#poll = setInterval(this.#onChange, POLL_MS).unref();
  }
}
