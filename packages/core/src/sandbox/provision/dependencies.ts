import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import * as z from "zod";
import { copyEntries, entriesChangedSince, removeTree } from "../../platform/file-trees.js";
import { readJson, writeJson } from "../../storage/json-file.js";
import { orSkip } from "../../storage/records.js";
import { allDone } from "../../util/async.js";
import { listFolder, lstat } from "../../util/files.js";
import { hashOf } from "../../util/hash.js";
import { isRealFolder, realPath } from "../../util/paths.js";
import { CLOCK_TICK_MS } from "../checkout/settle.js";
import type { Metadata } from "../metadata.js";
import type { CheckoutPlan } from "../plan.js";
import { retarget } from "./retarget.js";
import { installSignature } from "./scan.js";

/** The caches of Vite, TypeScript, Babel and others. The user's could make a check pass on the sandbox's code. */
const TOOL_CACHE = /^\.(.*cache.*|te?mp|vite.*|astro|nx|.*tsbuildinfo)$/i;
/** How often a copy starts over because the user is installing. */
const ATTEMPTS = 3;

const Copied = z.object({ overlays: z.boolean(), signatures: z.record(z.string(), z.string()) });

/** Where a `node_modules` lies that is shown to confined processes under an overlay. */
export function overlaySource(metadata: Metadata, name: string): string {
  return path.join(metadata.dependencies, hashOf(name).slice(0, 16));
}

/**
 * A sandbox's own `node_modules` folders, which outlast a reinstall in the main tree. They are real copies, since a
 * symbolic link would resolve workspace packages to the main tree, and a hard link would carry writes there. Under an
 * overlay no write reaches them, so there they are hard links, which take a tenth of the time and no space.
 */
export class Dependencies {
  readonly #repoRoot: string;
  readonly #root: string;
  readonly #metadata: Metadata;
  readonly #names: string[];
  readonly #overlays: boolean;
  /** Written after each complete copy. What has changed since, on either side, is copied again. */
  readonly #record: string;

  constructor(repoRoot: string, root: string, metadata: Metadata, { ignored, overlays }: CheckoutPlan) {
    this.#repoRoot = repoRoot;
    this.#root = root;
    this.#metadata = metadata;
    this.#names = ignored.dependencies.map(({ name }) => name);
    this.#overlays = overlays;
    this.#record = path.join(metadata.dependencies, "copied.json");
  }

  /** Makes the copies equal to the originals. It keeps what an earlier sandbox left untouched. Throws `SETUP_FAILED`. */
  async sync(signal: AbortSignal): Promise<void> {
    const names = this.#names.filter((name) => isRealFolder(path.dirname(path.join(this.#root, name))));
    if (names.length === 0) return;
    const earlier = orSkip(
      () => readJson(this.#record, Copied),
      () => {},
    );
    const signatures: Record<string, string> = {};
    for (const name of names) {
      const had = earlier?.overlays === this.#overlays ? earlier.signatures[name] : undefined;
      signatures[name] = await this.#syncWhileInstalling(name, had, signal);
    }
    writeJson(this.#record, { overlays: this.#overlays, signatures });
    // A write within the record's clock tick would not count as later.
    await sleep(CLOCK_TICK_MS);
  }

  /** Whether the user has changed a package without installing, as a patch or a code generator does. */
  async haveOriginalsChanged(signal: AbortSignal): Promise<boolean> {
    if (!fs.existsSync(this.#record)) return false;
    for (const name of this.#names) {
      const changed = await entriesChangedSince(
        path.join(this.#repoRoot, name),
        this.#record,
        "content",
        signal,
      );
      if ([...changed].some((entry) => !TOOL_CACHE.test(entry))) return true;
    }
    return false;
  }

  /** Gives the signature of the install that it copied. */
  async #syncWhileInstalling(name: string, had: string | undefined, signal: AbortSignal): Promise<string> {
    const from = path.join(this.#repoRoot, name);
    for (let attempt = 1; ; attempt++) {
      const signature = installSignature(from);
      const failure = await this.#syncOne(name, attempt === 1 && signature === had, signal).catch(messageOf);
      signal.throwIfAborted();
      if (!failure && signature === installSignature(from)) return signature;
      if (attempt < ATTEMPTS) continue;
      const cause = failure?.slice(-500) ?? "it keeps changing. Let the install finish, then try again.";
      throw new ClickSmithError("SETUP_FAILED", `Could not copy ${from} into the sandbox: ${cause}`);
    }
  }

  async #syncOne(name: string, isSameInstall: boolean, signal: AbortSignal): Promise<undefined> {
    const from = realPath(path.join(this.#repoRoot, name)) ?? path.join(this.#repoRoot, name);
    const seenAt = path.join(this.#root, name);
    const to = this.#overlays ? overlaySource(this.#metadata, name) : seenAt;
    if (!isRealFolder(to)) fs.rmSync(to, { force: true });
    fs.mkdirSync(to, { recursive: true });

    const wanted = listFolder(from).flatMap((entry) => (TOOL_CACHE.test(entry.name) ? [] : [entry.name]));
    const present = listFolder(to).map((entry) => entry.name);
    const kept = new Set(isSameInstall ? await this.#unchanged(from, to, signal) : []);
    const outdated = present.filter((entry) => !kept.has(entry));
    const missing = wanted.filter((entry) => !kept.has(entry));
    if (outdated.length > 0) await removeTree(...outdated.map((entry) => path.join(to, entry)));
    await copyEntries({ from, to, names: missing, hardLinks: this.#overlays, signal });
    await retarget({ repoRoot: this.#repoRoot, root: this.#root, from, to, seenAt }, missing);
    return undefined;
  }

  async #unchanged(from: string, to: string, signal: AbortSignal): Promise<string[]> {
    const changed = await allDone([
      entriesChangedSince(from, this.#record, "content", signal),
      entriesChangedSince(to, this.#record, "anything", signal),
    ]);
    // The scripts in `.bin` name the sandbox's path, which is new.
    const isKept = (name: string): boolean => name !== ".bin" && !changed.some((names) => names.has(name));
    return listFolder(to).flatMap(({ name }) => (isKept(name) && lstat(path.join(from, name)) ? [name] : []));
  }
}
