import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { SandboxInfo } from "@clicksmith/protocol";
import * as z from "zod";
import { readJson, writeJson } from "../storage/json-file.js";
import { relocate } from "../storage/relocate.js";
import { Furniture, noFurniture } from "./furnish/furniture.js";
import type { Site } from "./site.js";

/** All that belongs to one sandbox beside its files, in a folder of the git directory. */
export interface Slot {
  runId: string;
  folder: string;
  /** The files, while they are a spare. */
  files: string;
  /** The daemon's own index of the files, out of any agent's hands. */
  index: string;
  /** That index as it was before anyone had the files. Whatever differs from it has been touched. */
  pristine: string;
  /** Holds the id of the commit that `pristine` describes, and the stamp of the rules that it was checked out by. */
  commit: string;
  /** The git directory that a confined process gets. Nothing outside a jail ever reads it. */
  jailGit: string;
  /** The git directory of a `branch` sandbox, for all others. */
  ownGit: string;
  /** The git directory of a `worktree` sandbox, until it is moved to where git looks for it. */
  worktree: string;
  /** Laid over the sandbox's `.git` in a jail. */
  pointer: string;
  /** Written before anything is made outside the slot, so that all of it can be taken down again. */
  info: string;
  furniture: string;
  /** Missing while the files are half written, when they are nobody's work. */
  whole: string;
}

export function slotOf(site: Site, runId: string): Slot {
  const folder = path.join(site.folder, runId);
  const file = (name: string): string => path.join(folder, name);
  return {
    runId,
    folder,
    files: file("files"),
    index: file("index"),
    pristine: file("pristine"),
    commit: file("commit"),
    jailGit: file("jail-git"),
    ownGit: file("git"),
    worktree: file("worktree"),
    pointer: file("pointer"),
    info: file("sandbox.json"),
    furniture: file("furniture.json"),
    whole: file("whole"),
  };
}

const StoredInfo = z.object({ info: SandboxInfo, repoRoot: z.string() });

/** A spare has written what it expects, which is mostly right. */
export function writeInfo(site: Site, slot: Slot, info: SandboxInfo): void {
  const { repoRoot } = site;
  if (!isDeepStrictEqual(readInfo(site, slot), { info, writtenAt: repoRoot }))
    writeJson(slot.info, { info, repoRoot });
}

/** `writtenAt` is another working tree's root if the repository has been moved or copied since. */
export function readInfo(site: Site, slot: Slot): { info: SandboxInfo; writtenAt: string } | undefined {
  const stored = readOrWarn(site, slot.info, StoredInfo);
  if (!stored) return undefined;
  const { info, repoRoot } = stored;
  return { info: { ...info, path: relocate(info.path, repoRoot, site.repoRoot) }, writtenAt: repoRoot };
}

export function readFurniture(site: Site, slot: Slot): Furniture | undefined {
  return fs.existsSync(slot.furniture) ? readOrWarn(site, slot.furniture, Furniture) : noFurniture();
}

export function markWhole(slot: Slot, isWhole: boolean): void {
  if (isWhole) fs.writeFileSync(slot.whole, "");
  else fs.rmSync(slot.whole, { force: true });
}

function readOrWarn<Schema extends z.ZodType>(
  site: Site,
  file: string,
  schema: Schema,
): z.output<Schema> | undefined {
  try {
    return readJson(file, schema);
  } catch (error) {
    site.log.warn("A sandbox cannot be used again.", error);
    return undefined;
  }
}
