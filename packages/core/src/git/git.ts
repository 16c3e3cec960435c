import { spawn } from "node:child_process";
import { Readable, type Writable } from "node:stream";
import { ClickSmithError } from "@clicksmith/protocol";
import { type Command, type Started, standby } from "./standby.js";

type Input = string | Uint8Array;

export interface GitOptions {
  cwd: string;
  env?: Record<string, string | undefined>;
  /** With a promise, git starts up while its input is being worked out. */
  input?: Input | Promise<Input>;
  /** Exit codes that are answers and not failures, beside 0. */
  okCodes?: readonly number[];
  /** For work that a stopping daemon waits for. Ctrl-C does not reach it, and it has no terminal to ask on. */
  detached?: boolean;
}

export interface GitResult {
  exitCode: number;
  stdout: Buffer;
  stderr: string;
}

export interface GitProcess {
  stdin: Writable | null;
  stdout: Readable;
  /** Rejects with `GIT_FAILED`. */
  done: Promise<Omit<GitResult, "stdout">>;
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
export async function git(args: readonly string[], options: GitOptions): Promise<GitResult> {
  const { stdout, done } = startGit(args, options);
  const chunks: Buffer[] = [];
  stdout.on("data", (chunk: Buffer) => chunks.push(chunk));
  return { ...(await done), stdout: Buffer.concat(chunks) };
}

/** Runs git for an answer of one line, such as an object's id. */
export async function gitLine(args: readonly string[], options: GitOptions): Promise<string> {
  return (await git(args, options)).stdout.toString().replace(/\n$/, "");
}

/**
 * Starts git for a caller that streams. A run is a dozen short git commands, and execa would nearly triple
 * what each costs this process.
 */
export function startGit(
  args: readonly string[],
  { cwd, env, input, okCodes = [], detached = false }: GitOptions,
  mode: Command["stdin"] = input === undefined ? "ignore" : "pipe",
): GitProcess {
  const command = {
    args,
    cwd,
    env: { ...process.env, ...REPOSITORY_VARIABLES, ...env },
    stdin: mode,
    detached,
  };
  const { child, stdin, stdout, stderr: errors } = standby.start(command) ?? spawnGit(command);
  let stderr = "";
  errors.setEncoding("utf8").on("data", (chunk: string) => (stderr += chunk));
  // If git stops reading, its exit code says why.
  stdin?.on("error", () => {});

  const done: GitProcess["done"] = new Promise((resolve, reject) => {
    const fail = (cause: string): void => {
      const name = args.find((arg, index) => !arg.startsWith("-") && args[index - 1] !== "-c");
      reject(new ClickSmithError("GIT_FAILED", `git ${name} failed: ${cause}`));
    };
    let inputError: Error | undefined;
    child.on("error", (error) => fail(`${error.message}. Check that git is installed and ${cwd} exists.`));
    child.on("close", (exitCode, signal) => {
      if (inputError) reject(inputError);
      else if (exitCode !== null && [0, ...okCodes].includes(exitCode)) resolve({ exitCode, stderr });
      else fail(stderr.trim() || `it ended with ${signal ?? `code ${exitCode}`}.`);
    });
    if (input === undefined) return;
    if (!(input instanceof Promise)) return void stdin?.end(input);
    input.then(
      (bytes) => stdin?.end(bytes),
      (error: Error) => {
        inputError = error;
        child.kill();
      },
    );
  });
  return { stdin, stdout, done };
}

function spawnGit({ args, cwd, env, stdin, detached }: Command): Started {
  const child = spawn("git", args, {
    cwd,
    env,
    stdio: [stdin, "pipe", "pipe"],
    // On Windows this would open a console.
    detached: detached && process.platform !== "win32",
    windowsHide: true,
  });
  // With no descriptors left there are no pipes, and the `error` event tells of that.
  return {
    child,
    stdin: child.stdin,
    stdout: child.stdout ?? Readable.from([]),
    stderr: child.stderr ?? Readable.from([]),
  };
}
