import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { REPOSITORY_VARIABLES } from "@clicksmith/protocol/lite";

/** What git prints, or nothing if it fails or is missing. */
export async function askGit(cwd: string, ...args: string[]): Promise<string | undefined> {
  const options = { cwd, env: { ...process.env, ...REPOSITORY_VARIABLES }, maxBuffer: 2 ** 28 };
  return promisify(execFile)("git", args, options).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}
