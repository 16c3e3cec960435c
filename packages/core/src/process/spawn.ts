import type { ChildProcess } from "node:child_process";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import type { ProcessTree } from "../platform/process-tree.js";
import type { Environment } from "../util/paths.js";

export interface SpawnOptions {
  command: string;
  args: readonly string[];
  cwd: string;
  env: Environment;
  stdin?: "pipe";
  /** How many more pipes it gets, from descriptor 3 on. */
  extraPipes?: number;
}

/** How to start a program, and how to track it afterwards. */
export interface SpawnPlan {
  options: SpawnOptions;
  follow(child: ChildProcess): { tree: ProcessTree; ready?: Promise<void>; release?: () => void };
}

export type Spawned =
  { pid: number; process: ChildProcess } | { pid: undefined; failure(): Promise<ClickSmithError> };

/** Gives a function that starts a process, at once, as the leader of a new group. */
export async function loadSpawner(): Promise<(options: SpawnOptions) => Spawned> {
  // Loaded on first use, because it would add a fifth to the daemon's start.
  const { execa } = await import("execa");
  return ({ command, args, cwd, env, stdin, extraPipes = 0 }) => {
    try {
      const child = execa(command, args, {
        cwd,
        env,
        extendEnv: false,
        stdio: [stdin ?? "ignore", "pipe", "pipe", ...Array<"pipe">(extraPipes).fill("pipe")],
        detached: true,
        buffer: false,
        reject: false,
      });
      if (child.pid !== undefined) return { pid: child.pid, process: child as unknown as ChildProcess };
      return { pid: undefined, failure: async () => startFailure(command, (await child).cause) };
    } catch (error) {
      return { pid: undefined, failure: async () => startFailure(command, error) };
    }
  };
}

function startFailure(command: string, cause: unknown): ClickSmithError {
  const { code } = (cause ?? {}) as NodeJS.ErrnoException;
  if (code === "E2BIG" || code === "ENAMETOOLONG") {
    return new ClickSmithError(
      "TOO_LARGE",
      `The arguments of ${command} are longer than the system allows. Pass {instructionFile} in place of the prompt.`,
    );
  }
  const reason = code === "ENOENT" ? "the interpreter on its first line is missing" : messageOf(cause);
  return new ClickSmithError(
    "AGENT_FAILED",
    `Could not start ${command}: ${reason.slice(0, 300)}.`,
    {},
    { cause },
  );
}
