import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { ClickSmithError } from "@clicksmith/protocol";
import { linkOrCopy } from "../platform/link-or-copy.js";
import { errorCode, lstat } from "../util/files.js";

/** A working tree has one daemon, so a lock with this in it is ours, or that of a daemon that has died. */
const LOCK_TEXT =
  "ClickSmith holds this lock. If it crashed, start it again: it will finish its work and remove this.\n";

/** Editors run `git status`, which holds the lock for a moment. */
const TIMEOUT_MS = 1000;
const RETRY_MS = 20;

/** Takes git's own lock on the index. The file appears with our text already in it, so after any crash we can tell it is ours. */
export async function lockIndex(gitDir: string): Promise<void> {
  const draft = draftOf(gitDir);
  fs.rmSync(draft, { force: true });
  fs.writeFileSync(draft, LOCK_TEXT);
  try {
    for (let waited = 0; waited <= TIMEOUT_MS; waited += RETRY_MS) {
      if (tryToLink(draft, lockOf(gitDir))) return;
      await setTimeout(RETRY_MS);
    }
  } finally {
    fs.unlinkSync(draft);
  }
  throw new ClickSmithError(
    "INDEX_LOCKED",
    `Another git process holds ${lockOf(gitDir)}. Let it finish or, if none is running, delete that file.`,
  );
}

export function holdsIndex(gitDir: string): boolean {
  const lock = lockOf(gitDir);
  return lstat(lock)?.size === LOCK_TEXT.length && fs.readFileSync(lock, "utf8") === LOCK_TEXT;
}

/** Leaves anyone else's lock alone. */
export function unlockIndex(gitDir: string): void {
  if (holdsIndex(gitDir)) fs.unlinkSync(lockOf(gitDir));
  fs.rmSync(draftOf(gitDir), { force: true });
}

const lockOf = (gitDir: string): string => path.join(gitDir, "index.lock");
const draftOf = (gitDir: string): string => path.join(gitDir, "clicksmith-mark");

function tryToLink(draft: string, lock: string): boolean {
  try {
    linkOrCopy(draft, lock);
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
}
