import { splitRecords } from "../git/paths.js";
import type { RawPath } from "../git/status.js";
import { plumbing, type Repository } from "./repository.js";
import type { Step } from "./types.js";

/** `<mode> <object id>`, as a tree holds it. */
export type Entry = string;

export interface Change {
  path: RawPath;
  from?: Entry;
  to?: Entry;
}

export interface Changes {
  files: Change[];
  folders: Change[];
  submodules: Change[];
}

const KINDS: Record<string, keyof Changes> = { "040000": "folders", "160000": "submodules" };

/** A step whose changes are being listed ahead of its landing. Its ends are object ids, so they cannot go stale. */
export interface Foreseen extends Step {
  changes: Promise<Changes | undefined>;
}

export function foresee(root: string, step: Step): Foreseen {
  return { ...step, changes: readChanges({ root }, step).catch(() => undefined) };
}

/** A path that changes its kind is in two lists: as a removal in one, and an addition in the other. */
export async function listChanges(repo: Repository, step: Step, foreseen?: Foreseen): Promise<Changes> {
  const known = foreseen?.from === step.from && foreseen.to === step.to ? await foreseen.changes : undefined;
  return known ?? readChanges(repo, step);
}

async function readChanges(repo: Pick<Repository, "root">, { from, to }: Step): Promise<Changes> {
  const changes: Changes = { files: [], folders: [], submodules: [] };
  if (from === to) return changes;
  const args = ["diff-tree", "-r", "-t", "-z", "--no-renames", "--ignore-submodules=none", from, to, "--"];
  const records = splitRecords((await plumbing(repo, args)).stdout);
  for (let at = 0; at < records.length; at += 2) {
    const [header = "", path = ""] = records.slice(at, at + 2);
    const [oldMode = "", newMode = "", oldId, newId] = header.slice(1).split(" ");
    const [oldKind, newKind] = [oldMode, newMode].map(kindOf);
    for (const kind of new Set([oldKind, newKind])) {
      if (!kind) continue;
      changes[kind].push({
        path,
        ...(kind === oldKind && { from: `${oldMode} ${oldId}` }),
        ...(kind === newKind && { to: `${newMode} ${newId}` }),
      });
    }
  }
  return changes;
}

function kindOf(mode: string): keyof Changes | undefined {
  return mode === "000000" ? undefined : (KINDS[mode] ?? "files");
}
