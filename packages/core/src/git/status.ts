import { ClickSmithError } from "@clicksmith/protocol";
import { words } from "../util/text.js";
import type { Git } from "./git.js";
import { fromRaw, type RawPath } from "./paths.js";

export interface TrackedChange {
  path: RawPath;
  /** git's letter for how the index differs from HEAD; a dot if it does not. */
  staged: string;
  /** The same for the file and the index. */
  unstaged: string;
  modes: { head: string; index: string; file: string };
  headObject: string;
}

export interface Status {
  /** Undefined before the first commit. */
  head?: string;
  branch: string | null;
  tracked: TrackedChange[];
  /** A repository within this one is a single entry that ends in a slash. */
  untracked: RawPath[];
  /** A folder that is ignored whole ends in a slash. */
  ignored: RawPath[];
}

/** Work inside a submodule is no part of this repository's commits, so it is not looked for. */
const STATUS = words(`status --porcelain=v2 -z --no-renames --untracked-files=all --ignored=matching
  --ignore-submodules=dirty --branch --no-ahead-behind`);

/** Reads a working tree's status. Only with `refreshIndex` does git save what it learns to the index. */
export async function readStatus(git: Git, { refreshIndex = false } = {}): Promise<Status> {
  const records = await git.records(STATUS, { env: { GIT_OPTIONAL_LOCKS: refreshIndex ? "1" : "0" } });
  const status: Status = { branch: null, tracked: [], untracked: [], ignored: [] };
  for (const line of records) {
    if (line.startsWith("? ")) status.untracked.push(line.slice(2));
    else if (line.startsWith("! ")) status.ignored.push(line.slice(2));
    else if (line.startsWith("1 ") || line.startsWith("u ")) status.tracked.push(parseTracked(line));
    else if (/^# branch\.oid \w/.test(line)) status.head = line.split(" ")[2];
    else if (line.startsWith("# branch.head ") && !line.endsWith(" (detached)")) {
      status.branch = fromRaw(line.split(" ")[2] as string);
    }
  }
  return status;
}

/** `1 XY sub mH mI mW hH hI path`, or for a conflict `u XY sub m1 m2 m3 mW h1 h2 h3 path`, where 2 is HEAD's. */
function parseTracked(line: string): TrackedChange {
  const fields = line.split(" ");
  const at = (index: number): string => fields[index] as string;
  if (at(0) === "u") {
    return {
      path: fields.slice(10).join(" "),
      staged: "U",
      unstaged: Number(at(6)) === 0 ? "D" : "M",
      modes: { head: at(4), index: at(4), file: at(6) },
      headObject: at(8),
    };
  }
  return {
    path: fields.slice(8).join(" "),
    staged: at(1).charAt(0),
    unstaged: at(1).charAt(1),
    modes: { head: at(3), index: at(4), file: at(5) },
    headObject: at(6),
  };
}

/** The tracked paths whose file differs from the index. */
export function editedPaths({ tracked }: Status): RawPath[] {
  return tracked.filter(({ unstaged }) => unstaged !== ".").map((change) => change.path);
}

export function requireCommit<Known extends Pick<Status, "head">>(status: Known): Known & { head: string } {
  const { head } = status;
  if (head) return { ...status, head };
  throw new ClickSmithError(
    "NO_COMMITS",
    "This repository has no commit to start from. Make a first commit.",
  );
}
