import fs from "node:fs";
import path from "node:path";
import type { AppServer } from "@clicksmith/protocol";
import pLimit from "p-limit";
import { GITLINK_MODE } from "../git/diff.js";
import type { Git } from "../git/git.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { lstat, statSignature } from "../util/files.js";
import { type Difference, listDifferences, readContent } from "./compare.js";
import { deleteFile, putFile } from "./put-file.js";

export interface Write extends Difference {
  content: Buffer | null;
}

/** Enough for Before and After of a few turns. */
const PLANS_KEPT = 8;
/** What a dev server writes for itself, and goes on using. */
const TOOL_FOLDER =
  /^(?:node_modules|__pycache__|\.(?:git|next|nuxt|output|svelte-kit|astro|react-router|angular|turbo|vite|vinxi|nitro|tanstack))$/;

/** A second server's files. It changes them as an editor would, so that the server sees a save. */
export class Mirror {
  readonly sandbox: Sandbox;
  readonly #git: Git;
  readonly #findPrivateFiles: () => string[];
  readonly #privateSignature: string;
  readonly #plans = new Map<string, Write[]>();
  #tree: string;
  /** The signature of each file as we last knew it to be clean. */
  #clean: Map<string, string> | undefined;

  /** `git` runs in the main tree, and the sandbox must hold `tree`. */
  constructor(sandbox: Sandbox, tree: string, git: Git, repoRoot: string, { launch }: AppServer) {
    this.sandbox = sandbox;
    this.#tree = tree;
    this.#git = git;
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

  /** What it takes to hold `tree`, or undefined if that is more than `most` files. */
  async writesFor(tree: string, most = Infinity): Promise<Write[] | undefined> {
    const key = `${this.#tree} ${tree}`;
    const known = this.#plans.get(key);
    if (known) return known;
    const all = await listDifferences(this.#git, this.#tree, tree);
    if (all.length > most) return undefined;
    const writes = await pLimit(8).map(
      all.filter(({ mode }) => mode !== GITLINK_MODE),
      async (each) => ({ ...each, content: await readContent(this.#git, each) }),
    );
    this.#plans.set(key, writes);
    for (const old of [...this.#plans.keys()].slice(0, -PLANS_KEPT)) this.#plans.delete(old);
    return writes;
  }

  /** New files go first and deletions last, so that no module ever imports one that is missing. */
  write(tree: string, writes: Write[]): void {
    for (const status of "AMTD") {
      for (const { path: name, mode, content } of writes.filter((each) => each.status === status)) {
        if (content) putFile(this.root, name, content, mode);
        else deleteFile(this.root, name);
        const signature = content && statSignature(path.join(this.root, name));
        if (signature) this.#clean?.set(name, signature);
        else this.#clean?.delete(name);
      }
    }
    this.#tree = tree;
  }

  /** Notes the files as they are, unless that is done. Call it before a run's code comes in. */
  async noteClean(): Promise<void> {
    this.#clean ??= await signFiles(this.root);
  }

  /** Whether anything but us has added, changed or deleted a file since `noteClean`. */
  async hasLeftovers(): Promise<boolean> {
    const [clean, now] = [this.#clean, await signFiles(this.root)];
    const isOurs = (name: string): boolean => clean?.get(name) === now.get(name);
    const isWatched = (name: string): boolean => !name.split("/").some((part) => TOOL_FOLDER.test(part));
    return ![...now.keys(), ...(clean?.keys() ?? [])].filter(isWatched).every(isOurs);
  }

  #signPrivateFiles(): string {
    return this.#findPrivateFiles()
      .map((file) => statSignature(file))
      .join();
  }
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
  if (!lstat(path.join(sandbox, relative))) putFile(sandbox, relative, fs.readFileSync(original), "100400");
}
