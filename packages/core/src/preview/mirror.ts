import fs from "node:fs";
import path from "node:path";
import type { AppServer, WatchEvents } from "@clicksmith/protocol";
import type { Git } from "../git/git.js";
import { CLOCK_TICK_MS } from "../sandbox/checkout/settle.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { listFolder, lstat, statSignature } from "../util/files.js";
import { listDifferences } from "./compare.js";
import { type ChangedFiles, deleteFile, type FileState, holdsFile, putFile, readFile } from "./put-file.js";
import type { Today } from "./today.js";

export interface Write {
  path: string;
  file: FileState | null;
}

/** With more of the user's files changed, as by a switch of branches, a new checkout is quicker. */
const MAX_FOLLOWED = 500;
/** What a dev server writes for itself, and goes on using. */
const TOOL_FOLDER =
  /^(?:node_modules|__pycache__|\.(?:git|next|nuxt|output|svelte-kit|astro|react-router|angular|turbo|vite|vinxi|nitro|tanstack|contentlayer|content-collections|velite))$/;

/** A second server's files: the user's, with a run's laid over them. It changes them as an editor would. */
export class Mirror {
  readonly sandbox: Sandbox;
  readonly #repoRoot: string;
  readonly #findPrivateFiles: () => string[];
  readonly #privateSignature: string;
  #head: string;
  /** The paths that may differ from `#head`, and what each was last made from: a run's file, or the user's by its signature. */
  readonly #sources = new Map<string, FileState | null | string | undefined>();
  /** The signature of each file as we last knew it to be clean. */
  #clean: Map<string, string> | undefined;

  /** The sandbox must hold `head`. */
  constructor(sandbox: Sandbox, head: string, repoRoot: string, { launch }: AppServer) {
    this.sandbox = sandbox;
    this.#head = head;
    this.#repoRoot = repoRoot;
    this.#findPrivateFiles = () => [...listEnvFiles(repoRoot, launch.cwd), ...(launch.needs ?? [])];
    this.#privateSignature = this.#signPrivateFiles();
    for (const file of this.#findPrivateFiles()) copyInto(this.root, repoRoot, file);
  }

  get root(): string {
    return this.sandbox.info.path;
  }

  /** Whether the user has changed a `.env` file or a key since it was copied. */
  get isOutdated(): boolean {
    return this.#signPrivateFiles() !== this.#privateSignature;
  }

  /** Learns which of the user's files to look at. False if they are too many. `git` runs in the main tree. */
  async follow({ head, edited }: Today, git: Git): Promise<boolean> {
    const committed = await listDifferences(git, this.#head, head);
    if (committed.length > MAX_FOLLOWED) return false;
    for (const name of [...committed.map((each) => each.path), ...edited])
      if (!this.#sources.has(name)) this.#sources.set(name, undefined);
    this.#head = head;
    return true;
  }

  /** What it takes to hold the user's files with `run` over them. It starts no process. Pass the result to `write`. */
  plan(run: ChangedFiles): Write[] {
    const spellings = new Map<string, string[]>();
    for (const name of new Set([...this.#sources.keys(), ...run.keys()]))
      spellings.set(name.toLowerCase(), [...(spellings.get(name.toLowerCase()) ?? []), name]);
    return [...spellings.values()].flatMap((names) => this.#planFile(names, run));
  }

  /** `names` differ only in case, so on a disk that ignores case, as on macOS, they are one file. */
  #planFile(names: string[], run: ChangedFiles): Write[] {
    const sources = names.map((name) =>
      run.has(name) ? run.get(name) : statSignature(path.join(this.#repoRoot, name)),
    );
    if (names.every((name, index) => sources[index] === this.#sources.get(name))) return [];
    const writes = names.map((name, index): Write => {
      const source = sources[index];
      this.#sources.set(name, source);
      if (typeof source !== "string") return { path: name, file: source ?? null };
      const file = readFile(this.#repoRoot, name);
      return {
        path: name,
        file: file && (names.length === 1 || isSpelled(this.#repoRoot, name)) ? file : null,
      };
    });
    const isRename = writes.some(({ file }) => file) && writes.some(({ file }) => !file);
    return isRename ? writes : writes.filter(({ path: name, file }) => !holdsFile(this.root, name, file));
  }

  /**
   * New files go first and deletions last, so that no module ever imports one that is missing. In a rename by case
   * alone, the deletion could hit the new file, so that goes before all. Returns what a watcher should report.
   */
  write(writes: Write[]): WatchEvents["events"] {
    const written = new Set(writes.flatMap(({ path: name, file }) => (file ? name.toLowerCase() : [])));
    const rank = ({ path: name, file }: Write): number => {
      if (!file) return written.has(name.toLowerCase()) ? -1 : 2;
      return lstat(path.join(this.root, name)) ? 1 : 0;
    };
    const events: WatchEvents["events"] = [];
    for (const { path: name, file } of writes.toSorted((a, b) => rank(a) - rank(b))) {
      const target = path.join(this.root, name);
      const existed = lstat(target) !== undefined;
      events.push({ event: file ? (existed ? "change" : "add") : "unlink", file: target });
      if (file) putFile(this.root, name, file);
      else deleteFile(this.root, name);
      if (file) this.#clean?.set(name, statSignature(target));
      else this.#clean?.delete(name);
    }
    return events;
  }

  /** Notes the files as they are, unless that is done. Call it before a run's code comes in. */
  async noteClean(): Promise<void> {
    this.#clean ??= await signFiles(this.root);
  }

  /** Whether anything but us has added, changed or deleted a file since `noteClean`. One from before `since` is the app's own. */
  async hasLeftovers(since: number): Promise<boolean> {
    const [clean, now] = [this.#clean, await signFiles(this.root)];
    const isOurs = (name: string): boolean =>
      clean?.get(name) === now.get(name) ||
      (lstat(path.join(this.root, name))?.ctimeMs ?? Infinity) < since - CLOCK_TICK_MS;
    const isWatched = (name: string): boolean => !name.split("/").some((part) => TOOL_FOLDER.test(part));
    return ![...now.keys(), ...(clean?.keys() ?? [])].filter(isWatched).every(isOurs);
  }

  #signPrivateFiles(): string {
    return this.#findPrivateFiles()
      .map((file) => statSignature(file))
      .join();
  }
}

/** Whether the disk has this path, in this very case. */
function isSpelled(root: string, name: string): boolean {
  const parts = name.split("/");
  const isListed = (part: string, depth: number): boolean =>
    listFolder(path.join(root, ...parts.slice(0, depth))).some((entry) => entry.name === part);
  return parts.every(isListed);
}

async function signFiles(root: string): Promise<Map<string, string>> {
  const signatures = new Map<string, string>();
  const folders = [""];
  for (const folder of folders) {
    const entries = await fs.promises
      .readdir(path.join(root, folder), { withFileTypes: true })
      .catch(() => []);
    for (const entry of entries) {
      const name = path.posix.join(folder, entry.name);
      if (TOOL_FOLDER.test(entry.name)) continue;
      if (entry.isDirectory()) folders.push(name);
      else signatures.set(name, statSignature(path.join(root, name)));
    }
  }
  return signatures;
}

/** Those of a folder, and of the folders above it in the repository. */
function listEnvFiles(repoRoot: string, folder: string): string[] {
  const relative = path.relative(repoRoot, folder);
  if (relative.startsWith("..")) return [];
  const names = fs.readdirSync(folder).filter((each) => /^\.env(?:\.|$)/.test(each));
  const above = relative === "" ? [] : listEnvFiles(repoRoot, path.dirname(folder));
  return [...names.map((name) => path.join(folder, name)), ...above];
}

/** A copy, so that nothing in the sandbox can change the user's own. */
function copyInto(sandbox: string, repoRoot: string, original: string): void {
  const relative = path.relative(repoRoot, original);
  if (relative.startsWith("..") || !fs.statSync(original, { throwIfNoEntry: false })?.isFile()) return;
  if (!lstat(path.join(sandbox, relative)))
    putFile(sandbox, relative, { content: fs.readFileSync(original), mode: "100400" });
}
