import fs from "node:fs";
import path from "node:path";
import { copyIndex } from "../git/copy-index.js";
import { stampOf } from "../util/files.js";
import { Checkout } from "./checkout.js";
import { writePointer, writePrivateGitDir } from "./git-dir.js";
import type { Site } from "./site.js";
import type { Slot } from "./slot.js";

/** What a checkout was made from. */
export interface Filling {
  commit: string;
  rules: string;
}

/** Changes with the sparse patterns and the repository's own attributes, which decide how a commit is written out. */
export function stampRules({ gitDir, commonDir }: Site): string {
  const own = ["config.worktree", "info/sparse-checkout"].map((name) => path.join(gitDir, name));
  return [...own, path.join(commonDir, "info/attributes")].map((file) => stampOf(file)).join();
}

export function readFilling(slot: Slot): Filling {
  const [commit = "", rules = ""] = fs.readFileSync(slot.commit, "utf8").split("\n");
  return { commit, rules };
}

/** Makes `files` a checkout of a commit, writing only what differs from the slot's index. */
export async function checkOut(site: Site, slot: Slot, files: string, commit: string): Promise<Filling> {
  const rules = stampRules(site);
  for (const folder of [slot.folder, files]) fs.mkdirSync(folder, { recursive: true });
  fs.rmSync(slot.commit, { force: true });
  await new Checkout(site, files, slot.index).moveTo(commit);
  copyIndex(slot.index, slot.pristine);
  fs.writeFileSync(slot.commit, `${commit}\n${rules}`);
  return { commit, rules };
}

/** Makes what a jail mounts: the agent's git directory, its pointer, and the file that the pointer covers. */
export async function readyJail(site: Site, slot: Slot, files: string, commit: string): Promise<void> {
  await writePrivateGitDir(site, slot, slot.jailGit, commit);
  writePointer(slot.pointer, slot.jailGit);
  fs.appendFileSync(path.join(files, ".git"), "");
}
