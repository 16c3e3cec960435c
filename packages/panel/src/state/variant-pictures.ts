// Screenshots of variants, which the daemon's headless browser takes one after another.
import { hasCode, isOpen, messageOf, type Run } from "@clicksmith/protocol";
import { signal } from "@preact/signals";
import { daemon } from "../daemon/connection.js";
import { headless } from "./headless.js";

/** The newest mark's element, or the whole viewport. */
export type Framing = "mark" | "page";

export interface Picture {
  screenshot?: string;
  problem?: string;
}

/** Those of one request, by `keyOf`. One with neither field is on its way. */
const pictures = signal<Record<string, Picture>>({});
let groupId: string | undefined;
let queue = Promise.resolve();

/** Changes whenever the picture would. A run with nothing to show has none. */
export function keyOf(run: Run, framing: Framing): string | undefined {
  const { runId, status, files, turns, needsConsent, lastMarkId } = run;
  if (!headless.value?.isAvailable || !isOpen(status) || files.length === 0) return undefined;
  const markId = framing === "mark" && lastMarkId;
  return JSON.stringify([runId, turns.at(-1)?.tree, markId || 0, !needsConsent, headless.value.hasLogin]);
}

export function pictureOf(key: string | undefined): Picture | undefined {
  return key === undefined ? undefined : pictures.value[key];
}

/** A picture that failed is tried again only with `again`, since each variant's screen asks for all. */
export function loadPicture(run: Run, framing: Framing, again = false): void {
  const key = keyOf(run, framing);
  if (run.groupId !== groupId) [groupId, pictures.value] = [run.groupId, {}];
  const known = pictureOf(key);
  if (key === undefined || (known && !(again && known.problem))) return;
  const keep = (picture: Picture): void => {
    if (run.groupId === groupId) pictures.value = { ...pictures.value, [key]: picture };
  };
  keep({});
  queue = queue.then(() =>
    take(run, framing).then(keep, (error: unknown) => keep({ problem: problemOf(error) })),
  );
}

async function take(run: Run, framing: Framing): Promise<Picture> {
  const markId = (framing === "mark" && run.lastMarkId) || undefined;
  try {
    return { screenshot: (await daemon().look(run.runId, { markId })).screenshot };
  } catch (error) {
    // The mark may be an earlier turn's, or its element may be gone.
    if (markId && hasCode(error, "ELEMENT_NOT_FOUND")) return take(run, "page");
    throw error;
  }
}

function problemOf(error: unknown): string {
  return hasCode(error, "NEEDS_CONSENT")
    ? "There is a picture once you allow its code to run."
    : messageOf(error);
}
