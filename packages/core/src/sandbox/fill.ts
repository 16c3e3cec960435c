import fs from "node:fs";
import path from "node:path";
import { copyIndex } from "../git/copy-index.js";
import { Checkout } from "./checkout.js";
import { writePointer, writePrivateGitDir } from "./git-dir.js";
import type { Site } from "./site.js";
import type { Slot } from "./slot.js";

/** Makes `files` a checkout of a commit, writing only what differs from the slot's index. */
export async function checkOut(site: Site, slot: Slot, files: string, commit: string): Promise<void> {
  for (const folder of [slot.folder, files]) fs.mkdirSync(folder, { recursive: true });
  fs.rmSync(slot.commit, { force: true });
  await new Checkout(site, files, slot.index).moveTo(commit);
  copyIndex(slot.index, slot.pristine);
  fs.writeFileSync(slot.commit, commit);
}

/** Makes what a jail mounts: the agent's git directory, its pointer, and the file that the pointer covers. */
export async function readyJail(site: Site, slot: Slot, files: string, commit: string): Promise<void> {
  await writePrivateGitDir(site, slot, slot.jailGit, commit);
  writePointer(slot.pointer, slot.jailGit);
  fs.appendFileSync(path.join(files, ".git"), "");
}
