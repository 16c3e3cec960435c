import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import os from "node:os";
import { Readable } from "node:stream";
import { ClickSmithError, messageOf, REPOSITORY_VARIABLES } from "@clicksmith/protocol";
import { TAG_VARIABLE } from "../platform/process-table.js";
import { type ProcessTree, processTree } from "../platform/process-tree.js";
import { untilAborted, within } from "../util/async.js";
import type { Environment } from "../util/paths.js";
import { type RawPath, splitRecords } from "./paths.js";

type Input = string | Uint8Array;

export interface GitOptions {
  cwd: string;
  env?: Environment;
  /** Settings that win over every config file. Undefined removes one that was set further out. */
  config?: Record<string, string | undefined>;
  /** An index file to use in place of the user's. */
  index?: string;
  input?: Input;
  /** Exit codes that are answers and not failures, beside 0. */
  okCodes?: readonly number[];
  /** Aborting ends git and every filter or signer that it started. The call then rejects with the reason. */
  signal?: AbortSignal;
  /** Keeps the daemon's terminal, on which a signer may ask for a passphrase. */
  usesTerminal?: boolean;
}

export interface GitResult {
  exitCode: number;
  stdout: Buffer;
}

/** `core.hooksPath` does not stop a hook that is set in the config, so each event that our commands fire is off too. */
const NO_HOOKS = {
  "core.hooksPath": os.devNull,
  "hook.post-checkout.enabled": "false",
  "hook.post-index-change.enabled": "false",
  "hook.reference-transaction.enabled": "false",
};

/** How long git gets to remove its lock files after an abort. */
const GRACE_MS = 500;

/**
 * Runs the user's own git with hooks off, since a patch may have rewritten them. Output stays bytes.
 * It uses `child_process`, because a run is two dozen short commands and execa nearly triples the cost of each.
 */
export class Git {
  readonly #options: GitOptions;

  constructor(options: GitOptions) {
    this.#options = options;
  }

  /** A runner with more options. `env` and `config` are merged. */
  with(more: Partial<GitOptions>): Git {
    const { env, config } = this.#options;
    return new Git({
      ...this.#options,
      ...more,
      env: { ...env, ...more.env },
      config: { ...config, ...more.config },
    });
  }

  async run(args: readonly string[], more: Partial<GitOptions> = {}): Promise<GitResult> {
    const { stdout, done } = this.with(more).start(args);
    const chunks: Buffer[] = [];
    stdout.on("data", (chunk: Buffer) => chunks.push(chunk));
    return { exitCode: await done, stdout: Buffer.concat(chunks) };
  }

  /** The output as text with no final line break, such as an object's id. */
  async line(args: readonly string[], more?: Partial<GitOptions>): Promise<string> {
    return (await this.run(args, more)).stdout.toString().replace(/\n$/, "");
  }

  /** The records of a command that was given `-z`. */
  async records(args: readonly string[], more?: Partial<GitOptions>): Promise<RawPath[]> {
    return splitRecords((await this.run(args, more)).stdout);
  }

  /** For a caller that streams. `done` gives the exit code, or rejects with `GIT_FAILED`. */
  start(args: readonly string[]): { stdout: Readable; done: Promise<number> } {
    const { cwd, env, config, index, input, signal, usesTerminal } = this.#options;
    signal?.throwIfAborted();
    const tag = randomUUID();
    const child = spawn("git", args, {
      cwd,
      env: {
        ...process.env,
        ...REPOSITORY_VARIABLES,
        ...configVariables({ ...NO_HOOKS, ...config }),
        GIT_INDEX_FILE: index,
        [TAG_VARIABLE]: tag,
        ...env,
      },
      stdio: [input === undefined ? "ignore" : "pipe", "pipe", "pipe"],
      // In a group of its own, Ctrl-C on the daemon cannot cut short the work that a clean stop waits for.
      detached: !usesTerminal,
    });
    // If git stops reading, its exit code says why.
    child.stdin?.on("error", () => {}).end(input);
    // With no file descriptors left there are no pipes, and the `error` event reports that.
    return { stdout: child.stdout ?? Readable.from([]), done: this.#wait(child, args, tag) };
  }

  async #wait(child: ChildProcess, args: readonly string[], tag: string): Promise<number> {
    const { cwd, okCodes = [], signal, usesTerminal } = this.#options;
    const fail = (cause: string): never => {
      const name = args.find((arg, at) => !arg.startsWith("-") && args[at - 1] !== "-c");
      throw new ClickSmithError("GIT_FAILED", `git ${name} failed: ${cause}`);
    };
    let stderr = "";
    child.stderr?.setEncoding("utf8").on("data", (chunk: string) => (stderr += chunk));
    const closed = once(child, "close");

    try {
      const [exitCode, killedBy] = (await untilAborted(closed, signal)) as [number | null, string | null];
      if (exitCode !== null && [0, ...okCodes].includes(exitCode)) return exitCode;
      await this.#explainMissingObject(stderr);
      return fail(stderr.trim() || `it ended with ${killedBy ?? `code ${exitCode}`}.`);
    } catch (error) {
      if (signal?.aborted) await end(child, processTree(usesTerminal ? undefined : child.pid, tag));
      if (signal?.aborted || error instanceof ClickSmithError) throw signal?.reason ?? error;
      return fail(`${messageOf(error)}. Check that git is installed and ${cwd} exists.`);
    }
  }

  /** Each command has its own words for a missing object, in the user's language, so the ids that it named are looked up. */
  async #explainMissingObject(stderr: string): Promise<void> {
    const ids = stderr.match(/(?<![\w/])(?!0+\b)[0-9a-f]{40,64}\b/g);
    if (!ids) return;
    const { cwd, env, signal } = this.#options;
    const lookUp = { input: ids.join("\n"), okCodes: [128] };
    const found = await new Git({ cwd, env, signal }).line(["cat-file", "--batch-check"], lookUp);
    const missing = /^(\w+) missing$/m.exec(found)?.[1];
    if (!missing) return;
    throw new ClickSmithError(
      "GIT_FAILED",
      `Git no longer has the object ${missing.slice(0, 10)}, as when history is rewritten and pruned or the repository is replaced. A run's last patch is kept apart: \`clicksmith diff\` prints it for \`git apply\`.`,
    );
  }
}

async function end(child: ChildProcess, tree: ProcessTree): Promise<void> {
  if (child.kill()) await within(GRACE_MS, once(child, "exit"), () => {});
  await tree.kill();
}

/** Settings as environment variables, after any that the user has set this way. */
function configVariables(config: NonNullable<GitOptions["config"]>): Environment {
  let count = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const env: Environment = {};
  for (const [key, value] of Object.entries(config)) {
    if (value === undefined) continue;
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return { ...env, GIT_CONFIG_COUNT: String(count) };
}
