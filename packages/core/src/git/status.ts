import { type GitOptions, git } from "./git.js";

/** A path as git gives it, with one character for each byte, because a name need not be UTF-8. */
export type RawPath = string;

export const toRaw = (name: string): RawPath => Buffer.from(name).toString("latin1");
export const rawBytes = (raw: RawPath): Buffer => Buffer.from(raw, "latin1");
export const fromRaw = (raw: RawPath): string => rawBytes(raw).toString();

export const GITLINK_MODE = "160000";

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
  /** With `WITH_IGNORED`. A folder that is ignored whole ends in a slash. */
  ignored: RawPath[];
}

export const WITH_IGNORED = "--ignored=matching";

const STATUS = ["status", "--porcelain=v2", "-z", "--no-renames", "--untracked-files=all"];

/** One look at a working tree, which leaves its index unwritten unless `env` says otherwise. */
export async function readStatus(flags: readonly string[], options: GitOptions): Promise<Status> {
  const { stdout } = await git([...STATUS, ...flags], {
    ...options,
    env: { GIT_OPTIONAL_LOCKS: "0", ...options.env },
  });
  const status: Status = { branch: null, tracked: [], untracked: [], ignored: [] };
  for (const line of stdout.toString("latin1").split("\0")) {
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

/** A list of paths as `-z --stdin` reads it. */
export function pathList(paths: readonly RawPath[]): Buffer {
  return rawBytes(paths.map((name) => `${name}\0`).join(""));
}
