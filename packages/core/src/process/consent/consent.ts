import fs from "node:fs";
import path from "node:path";
import type { Project } from "@clicksmith/discovery";
import * as z from "zod";
import type { DiffEntry } from "../../git/diff.js";
import type { RawPath } from "../../git/paths.js";
import { readJson, writeJson } from "../../storage/json-file.js";
import { hashOf } from "../../util/hash.js";
import { type ChangeToRun, sensitiveChanges } from "./sensitive-files.js";

/** Older edits are forgotten, and would be asked about again. */
const KEPT_EDITS = 500;

/** That the file exists is the consent for the project. */
const Stored = z.object({ edits: z.array(z.string()) });

/**
 * The gate for checks, hooks and preview servers that nothing confines. The user consents once for the project, and
 * again for each new content of a script, a tool's config or a dependency file.
 */
export class Consent {
  readonly #root: string;
  readonly #file: string;
  readonly #confines: () => Promise<boolean>;

  constructor({ root, userStateDir }: Project, confines: () => Promise<boolean>) {
    this.#root = root;
    this.#file = path.join(userStateDir, "consent.json");
    this.#confines = confines;
  }

  /** False where the system confines what runs. */
  async isNeeded(): Promise<boolean> {
    return !(await this.#confines());
  }

  /** Undefined if the change may run. Otherwise the files to ask about, which may be none the first time. */
  async missingFor(change: ChangeToRun): Promise<RawPath[] | undefined> {
    if (!(await this.isNeeded())) return undefined;
    const edits = await sensitiveChanges(this.#root, change);
    const stored = readJson(this.#file, Stored);
    const unseen = edits.filter((edit) => !stored?.edits.includes(keyOf(edit)));
    return stored && unseen.length === 0 ? undefined : unseen.map((edit) => edit.path);
  }

  async give(change?: ChangeToRun): Promise<void> {
    const added = change ? (await sensitiveChanges(this.#root, change)).map(keyOf) : [];
    const earlier = readJson(this.#file, Stored)?.edits.slice(-KEPT_EDITS) ?? [];
    writeJson(this.#file, { edits: [...new Set([...earlier, ...added])] });
  }

  withdraw(): void {
    fs.rmSync(this.#file, { force: true });
  }
}

function keyOf({ path: file, newMode, newId }: DiffEntry): string {
  return hashOf(`${newMode} ${newId} ${file}`);
}
