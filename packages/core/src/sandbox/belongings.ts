import fs from "node:fs";
import path from "node:path";
import { onDisk, parentsOf } from "../git/paths.js";
import { fromRaw, type RawPath, type Status } from "../git/status.js";
import { lstat, stampOf } from "../util/files.js";
import { isRealFolder } from "../util/paths.js";
import type { Furniture } from "./furnish/furniture.js";

/** Tells the agent's work in a sandbox from what was put there for it. */
export class Belongings {
  readonly #files: string;
  readonly #copies: Map<string, string>;
  readonly #built: Map<string, string>;
  readonly #builtAt: number;
  readonly #dependencies: string[];

  constructor(files: string, { copies, built = [], builtAt = 0, dependencies }: Furniture) {
    this.#files = files;
    this.#copies = new Map(copies.map(({ name, copy }) => [name, copy]));
    this.#built = new Map(built.map(({ name, stamp }) => [name, stamp]));
    this.#builtAt = builtAt;
    this.#dependencies = dependencies.map(({ name }) => `${name}/`);
  }

  /** A copy or a dependency, whatever became of it and of `.gitignore`; or what `setup` made and nobody changed. */
  has(raw: RawPath): boolean {
    const name = fromRaw(raw);
    return (
      this.#copies.has(name) ||
      this.#isDependency(name) ||
      this.#isUntouched(name, this.#built) ||
      this.#isInBuiltFolder(raw)
    );
  }

  /** What was changed and is in no patch, since git ignores it or it is ClickSmith's or a copy. */
  unbrought({ tracked, untracked, ignored }: Status, isState: (path: RawPath) => boolean): string[] {
    const edited = tracked.filter(({ unstaged }) => unstaged !== ".").map((change) => change.path);
    const candidates = [...ignored, ...[...edited, ...untracked].filter(isState)]
      .map(fromRaw)
      .flatMap((name) => this.#open(name));
    return [...new Set([...candidates, ...this.#copies.keys()])].filter((name) => {
      if (this.#copies.has(name)) return !this.#isUntouched(name, this.#copies);
      if (name.endsWith("/") && this.#built.has(name)) return false;
      return !/(^|\/)node_modules(\/|$)/.test(name) && !this.#isUntouched(name, this.#built);
    });
  }

  /** An ignored folder is one entry, unless it is there for our copies. */
  #open(name: string): string[] {
    if (!name.endsWith("/") || ![...this.#copies.keys()].some((copy) => copy.startsWith(name))) return [name];
    const folder = path.resolve(this.#files, name);
    if (!isRealFolder(folder)) return [name];
    return fs
      .readdirSync(folder, { withFileTypes: true })
      .flatMap((entry) => this.#open(name + entry.name + (entry.isDirectory() ? "/" : "")));
  }

  #isDependency(name: string): boolean {
    return this.#dependencies.some((folder) => `${name}/`.startsWith(folder));
  }

  #isInBuiltFolder(raw: RawPath): boolean {
    if (!parentsOf(fromRaw(raw)).some((folder) => this.#built.has(`${folder}/`))) return false;
    return (lstat(onDisk(this.#files, raw))?.ctimeMs ?? Infinity) <= this.#builtAt;
  }

  #isUntouched(name: string, stamps: Map<string, string>): boolean {
    return stamps.has(name) && stamps.get(name) === stampOf(path.join(this.#files, name));
  }
}
