import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** What git prints, or nothing if it fails or is missing. */
export async function askGit(cwd: string, ...args: string[]): Promise<string | undefined> {
  const options = { cwd, maxBuffer: 2 ** 28 };
  return promisify(execFile)("git", args, options).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}
