import type { Git } from "./git.js";

/** More moves than this between two looks count as unknown. */
const REFLOG_ENTRIES = 200;
const PLAIN_COMMIT = /^\w+ commit( \(amend\))?: /;

/** The commit that each name stands for, if any. */
export async function findCommits(git: Git, names: string[]): Promise<(string | undefined)[]> {
  if (names.some((name) => /[\0\r\n]/.test(name))) return [];
  // On stdin, no name can be taken for an option or a range.
  const options = { input: names.map((name) => `${name}^{commit}\n`).join(""), okCodes: [128] };
  const lines = await git.line(["cat-file", "--batch-check=%(objectname)"], options);
  return lines.split("\n").map((line) => (/^[0-9a-f]+$/.test(line) ? line : undefined));
}

/** Whether nothing but `git commit` moved `ref` from one commit to the other. With no reflog the answer is no. */
export async function hasOnlyCommitted(git: Git, ref: string, from: string, to: string): Promise<boolean> {
  if (from === to) return true;
  const format = ["-z", "--no-show-signature", "--format=%H %gs", `--max-count=${REFLOG_ENTRIES}`];
  const moves = await git.records(["log", "--walk-reflogs", ...format, "--end-of-options", ref, "--"], {
    okCodes: [128],
  });
  const newest = moves.findIndex((move) => move.startsWith(to));
  const oldest = moves.findIndex((move, index) => index > newest && move.startsWith(from));
  if (newest === -1 || oldest === -1) return false;
  // `git switch -c` and a bare `git reset` are logged too, and move nothing.
  const commits = moves.map((move) => move.split(" ", 1).join());
  const moved = moves.filter(
    (_, index) => index >= newest && index < oldest && commits[index] !== commits[index + 1],
  );
  return moved.every((move) => PLAIN_COMMIT.test(move));
}
