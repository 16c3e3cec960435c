import fs from "node:fs";
import path from "node:path";
import { SandboxInfo } from "@clicksmith/protocol";
import * as z from "zod";
import type { RepositoryLayout } from "../git/git-dirs.js";
import { metadataFolder } from "../git/temporary-paths.js";
import { readJson, writeJson } from "../storage/json-file.js";
import { orSkip } from "../storage/records.js";
import { CheckoutPlan } from "./plan.js";
import { relocate } from "./relocate.js";

const StoredSandbox = z.object({
  info: SandboxInfo,
  /** The working tree that it was made for, which differs from ours after a move or a copy. */
  repoRoot: z.string(),
  /** Missing for a sandbox in place, and for one from the first release. */
  plan: CheckoutPlan.optional(),
});
export type StoredSandbox = z.infer<typeof StoredSandbox>;

/** A sandbox's own folder in the user's git directory. It holds everything but the checked-out files. */
export class Metadata {
  readonly runId: string;
  readonly folder: string;
  /** Written before anything is made elsewhere, so that the next daemon can remove it all after a crash. */
  readonly record: string;
  /** The daemon's index of the files. No agent can write it. */
  readonly index: string;
  /** That index just after the checkout. Any file that differs from it has been touched. */
  readonly pristineIndex: string;
  /** The git directory that `.git` leads to. */
  readonly gitDir: string;
  /** The one that a confined process sees instead. Its config could name programs, so nothing else ever reads it. */
  readonly confinedGitDir: string;
  /** Shown to a confined process in place of `.git`. */
  readonly confinedPointer: string;
  readonly provisioned: string;
  /** Holds the record of the copied dependencies and, with overlays, the dependencies too. */
  readonly dependencies: string;
  readonly #repoRoot: string;
  readonly #completeMarker: string;

  constructor({ gitDir, repoRoot }: RepositoryLayout, runId: string) {
    this.runId = runId;
    this.folder = path.join(metadataFolder(gitDir), runId);
    const file = (name: string): string => path.join(this.folder, name);
    this.record = file("sandbox.json");
    this.index = file("index");
    this.pristineIndex = file("pristine");
    this.gitDir = file("git");
    this.confinedGitDir = file("confined-git");
    this.confinedPointer = file("pointer");
    this.provisioned = file("provisioned.json");
    this.dependencies = file("dependencies");
    this.#repoRoot = repoRoot;
    this.#completeMarker = file("whole");
  }

  /** False while the files are half written, when they are nobody's work. */
  get isComplete(): boolean {
    return fs.existsSync(this.#completeMarker);
  }

  set isComplete(isComplete: boolean) {
    if (isComplete) fs.writeFileSync(this.#completeMarker, "");
    else fs.rmSync(this.#completeMarker, { force: true });
  }

  write(info: SandboxInfo, plan?: CheckoutPlan): void {
    writeJson(this.record, { info, repoRoot: this.#repoRoot, plan });
  }

  /** Undefined if the record is missing or damaged. The sandbox is then made again from its run's last result. */
  read(): StoredSandbox | undefined {
    const stored = orSkip(
      () => readJson(this.record, StoredSandbox),
      () => {},
    );
    if (!stored) return undefined;
    const { info, repoRoot } = stored;
    return { ...stored, info: { ...info, path: relocate(info.path, repoRoot, this.#repoRoot) } };
  }
}
