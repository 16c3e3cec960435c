import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { fromRaw, onDisk, parentsOf, type RawPath } from "../../git/paths.js";
import { editedPaths, type Status } from "../../git/status.js";
import { readJson, writeJson } from "../../storage/json-file.js";
import { listFolder, lstat, statSignature } from "../../util/files.js";
import { isRealFolder } from "../../util/paths.js";
import type { Metadata } from "../metadata.js";
import { Submodule } from "./submodules.js";
import { isPnpFile } from "./yarn-pnp.js";

const Signed = z.array(z.object({ name: z.string(), stamp: z.string() }));

/** Paths are relative to the sandbox. Each `stamp` and `copy` is a `statSignature`. */
const Stored = z.object({
  copies: z.array(z.object({ name: z.string(), copy: z.string() })).default([]),
  dependencies: z.array(z.object({ name: z.string() })).default([]),
  /** Whether the copy of the dependencies is complete. */
  hasDependencies: z.boolean().default(false),
  submodules: z.array(Submodule).default([]),
  /** What `setup` made or changed. Missing until it has run. */
  built: Signed.optional(),
  /** When `setup` ended. An ignored folder is one entry of `built`, so only time tells what `setup` put in it. */
  builtAt: z.number().default(0),
  /** What the checks wrote. Null while that is not known, because they run or were cut short. */
  checkOutput: Signed.nullable().default([]),
});
type Stored = z.infer<typeof Stored>;

/** The name under which the first release stored this record. */
const FIRST_RELEASE_NAME = "furniture.json";

/** The record of what a sandbox holds beside its commit and the agent's work. None of it enters a patch. */
export class ProvisionedFiles {
  readonly #root: string;
  readonly #file: string;
  #stored: Stored;
  #signatures = {
    copies: new Map<string, string>(),
    built: new Map<string, string>(),
    checks: new Map<string, string>(),
  };

  /** Throws `CORRUPT_STATE`. */
  constructor(root: string, metadata: Metadata) {
    this.#root = root;
    this.#file = metadata.provisioned;
    this.#stored =
      readJson(this.#file, Stored) ??
      readJson(path.join(metadata.folder, FIRST_RELEASE_NAME), Stored) ??
      Stored.parse({});
    this.#index();
  }

  get stored(): Readonly<Stored> {
    return this.#stored;
  }

  /** Every path, for `info/exclude`, so that a hook's `git add -A` takes none of them. */
  get names(): string[] {
    const { copies, dependencies, built = [] } = this.#stored;
    return [...copies, ...dependencies, ...built].map(({ name }) => name);
  }

  update(changes: Partial<Stored>): void {
    const stored = { ...this.#stored, ...changes };
    if (isDeepStrictEqual(stored, this.#stored)) return;
    writeJson(this.#file, stored);
    this.#stored = stored;
    this.#index();
  }

  /** Paths with the signatures that they have now. */
  sign(names: RawPath[]): z.infer<typeof Signed> {
    return names.map((raw) => ({ name: fromRaw(raw), stamp: statSignature(onDisk(this.#root, raw)) }));
  }

  /** A copy or a dependency, whatever became of it and of `.gitignore`; or what `setup` made and nobody changed. */
  has(raw: RawPath): boolean {
    const name = fromRaw(raw);
    const { copies, built } = this.#signatures;
    return (
      copies.has(name) ||
      this.#stored.dependencies.some((folder) => `${name}/`.startsWith(`${folder.name}/`)) ||
      this.#isUntouched(name, built) ||
      this.#isInBuiltFolder(raw)
    );
  }

  isCheckOutput(raw: RawPath): boolean {
    return this.#isUntouched(fromRaw(raw), this.#signatures.checks);
  }

  /** What was changed and is in no patch, because git ignores it, it is ClickSmith's state, or it is a copy. */
  filesLeftOutOfPatch(status: Status, isState: (path: RawPath) => boolean): string[] {
    const { copies, built } = this.#signatures;
    const candidates = [...status.ignored, ...[...editedPaths(status), ...status.untracked].filter(isState)]
      .map(fromRaw)
      .flatMap((name) => this.#expand(name));
    return [...new Set([...candidates, ...copies.keys()])].filter((name) => {
      if (isPnpFile(name)) return false;
      if (copies.has(name)) return !this.#isUntouched(name, copies);
      if (name.endsWith("/") && built.has(name)) return false;
      return !/(^|\/)node_modules(\/|$)/.test(name) && !this.#isUntouched(name, built);
    });
  }

  #index(): void {
    const { copies, built = [], checkOutput } = this.#stored;
    const byName = (files: z.infer<typeof Signed>): Map<string, string> =>
      new Map(files.map(({ name, stamp }) => [name, stamp]));
    this.#signatures = {
      copies: new Map(copies.map(({ name, copy }) => [name, copy])),
      built: byName(built),
      checks: byName(checkOutput ?? []),
    };
  }

  /** An ignored folder is one entry, unless it holds our copies. Then its files are listed one by one. */
  #expand(name: string): string[] {
    if (!name.endsWith("/") || !this.#stored.copies.some((copy) => copy.name.startsWith(name))) return [name];
    const folder = path.resolve(this.#root, name);
    if (!isRealFolder(folder)) return [name];
    return listFolder(folder).flatMap((entry) =>
      this.#expand(name + entry.name + (entry.isDirectory() ? "/" : "")),
    );
  }

  #isInBuiltFolder(raw: RawPath): boolean {
    if (!parentsOf(fromRaw(raw)).some((folder) => this.#signatures.built.has(`${folder}/`))) return false;
    return (lstat(onDisk(this.#root, raw))?.ctimeMs ?? Infinity) <= this.#stored.builtAt;
  }

  #isUntouched(name: string, signatures: Map<string, string>): boolean {
    return signatures.has(name) && signatures.get(name) === statSignature(path.join(this.#root, name));
  }
}
