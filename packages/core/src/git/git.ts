import { ClickSmithError } from "@clicksmith/protocol";

export interface GitOptions {
  cwd: string;
  env?: Record<string, string | undefined>;
  input?: string | Uint8Array;
  /** Exit codes that are answers and not failures, beside 0. */
  okCodes?: readonly number[];
}

export interface GitResult {
  exitCode: number;
  stdout: Buffer;
  stderr: string;
}

/** A daemon started from a git hook inherits these, and they would point git at another repository or index. */
const REPOSITORY_VARIABLES = [
  "GIT_DIR",
  "GIT_WORK_TREE",
  "GIT_INDEX_FILE",
  "GIT_COMMON_DIR",
  "GIT_PREFIX",
  "GIT_OBJECT_DIRECTORY",
];

/** Runs the user's own git. Its output stays bytes. */
export async function git(
  args: readonly string[],
  { cwd, env, input, okCodes = [] }: GitOptions,
): Promise<GitResult> {
  // Loaded on first use, because it would add a fifth to the daemon's start.
  const { execa } = await import("execa");
  const result = await execa("git", args, {
    cwd,
    env: { ...Object.fromEntries(REPOSITORY_VARIABLES.map((name) => [name, undefined])), ...env },
    ...(input === undefined ? { stdin: "ignore" } : { input }),
    encoding: "buffer",
    stripFinalNewline: false,
    reject: false,
  });
  const stderr = Buffer.from(result.stderr ?? "").toString();
  const { exitCode } = result;
  if (exitCode === undefined || (exitCode !== 0 && !okCodes.includes(exitCode))) {
    throw new ClickSmithError("GIT_FAILED", `git ${args[0]} failed: ${stderr.trim() || result.shortMessage}`);
  }
  return {
    exitCode,
    stdout: Buffer.from(result.stdout.buffer, result.stdout.byteOffset, result.stdout.length),
    stderr,
  };
}
