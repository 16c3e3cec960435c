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
export const REPOSITORY_VARIABLES = {
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_PREFIX: undefined,
  GIT_OBJECT_DIRECTORY: undefined,
};

/** Runs the user's own git. Its output stays bytes. */
export async function git(
  args: readonly string[],
  { cwd, env, input, okCodes = [] }: GitOptions,
): Promise<GitResult> {
  // Loaded on first use, because it would add a fifth to the daemon's start.
  const { execa } = await import("execa");
  const result = await execa("git", args, {
    cwd,
    env: { ...REPOSITORY_VARIABLES, ...env },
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
