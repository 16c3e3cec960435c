import { randomUUID } from "node:crypto";
import type { Git } from "./git.js";

/** Each blob as a checkout would write it at that path, line ends and LFS included. One process reads them all. */
export async function readBlobs(git: Git, files: { path: string; blob: string }[]): Promise<Buffer[]> {
  if (files.length === 0) return [];
  // The size that git reports is the one before its filters, so a header that no file holds parts the contents.
  const header = randomUUID();
  const input = files.map(({ path, blob }) => `${blob} ${path}\0`).join("");
  const { stdout } = await git.run(["cat-file", `--batch=${header}`, "--buffer", "--filters", "-z"], {
    input,
  });
  const contents: Buffer[] = [];
  for (let at = stdout.indexOf(header); at !== -1; ) {
    const next = stdout.indexOf(header, at + header.length);
    contents.push(stdout.subarray(at + header.length + 1, (next === -1 ? stdout.length : next) - 1));
    at = next;
  }
  if (contents.length === files.length) return contents;
  throw new Error(`Git has only ${contents.length} of the ${files.length} files that were asked for.`);
}
