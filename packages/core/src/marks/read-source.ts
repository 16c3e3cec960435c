import fs from "node:fs";
import path from "node:path";
import { Git } from "../git/git.js";

const MAX_BYTES = 4 * 1024 * 1024;

/** A file's lines, by its path from the repository's root. */
export type SourceReader = (file: string) => string[] | undefined;

/** Reads each file once, and only a regular file that lies in `root` with no link on the way. */
export function sourceIn(root: string): SourceReader {
  const known = new Map<string, string[] | undefined>();
  return (file) => {
    if (!known.has(file)) {
      const full = regularFile(root, file);
      known.set(file, full ? linesOf(fs.readFileSync(full)) : undefined);
    }
    return known.get(file);
  };
}

export function linesOf(bytes: Uint8Array): string[] {
  return new TextDecoder().decode(bytes).split(/\r\n|\r|\n/);
}

export function regularFile(root: string, file: string): string | undefined {
  try {
    const full = path.join(fs.realpathSync.native(root), file);
    const stats = fs.lstatSync(full);
    return stats.isFile() && stats.size <= MAX_BYTES && fs.realpathSync.native(full) === full
      ? full
      : undefined;
  } catch {
    return undefined;
  }
}

/** Those of `files` that git does not ignore. A page names the file, so it could name `.env` or `.git/config`. */
export async function quotableFiles(root: string, files: string[]): Promise<Set<string>> {
  const present = [...new Set(files)].filter((file) => regularFile(root, file));
  if (present.length === 0) return new Set();
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ...present];
  // 128 is git's answer outside a repository, where nothing may be quoted.
  const { stdout } = await new Git({ cwd: root }).run(list, {
    env: { GIT_LITERAL_PATHSPECS: "1" },
    okCodes: [128],
  });
  const listed = new Set(stdout.toString().split("\0"));
  return new Set(present.filter((file) => listed.has(path.posix.normalize(file))));
}
