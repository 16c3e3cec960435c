import path from "node:path";
import { SandboxInfo } from "@clicksmith/protocol";
import * as z from "zod";
import { readJson, writeJson } from "../store/json-file.js";
import { Furniture } from "./furnish/furniture.js";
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
  /** Holds the id of the commit that `pristine` describes. */
  commit: string;
  /** The git directory that a confined process gets. Nothing outside a jail ever reads it. */
  jailGit: string;
  /** The git directory of a `branch` sandbox, for all others. */
  ownGit: string;
  /** Laid over the sandbox's `.git` in a jail. */
  pointer: string;
  record: string;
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
    pointer: file("pointer"),
    record: file("sandbox.json"),
  };
}

const SlotRecord = z.object({
  info: SandboxInfo,
  /** False while the files are half written, when they are nobody's work. */
  whole: z.boolean(),
  furniture: Furniture,
});
export type SlotRecord = z.infer<typeof SlotRecord>;

export function writeRecord(slot: Slot, record: SlotRecord): void {
  writeJson(slot.record, record);
}

export function readRecord(site: Site, slot: Slot): SlotRecord | undefined {
  try {
    return readJson(slot.record, SlotRecord);
  } catch (error) {
    site.log.warn(`The sandbox of run ${slot.runId} cannot be used again.`, error);
    return undefined;
  }
}
