import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";

const GRACE_MS = 5000;
/** Kills the process group `$1` when its stdin closes, which happens even if this process is killed. */
const GUARD = `read -r _; kill -s TERM -- "-$1" && sleep ${GRACE_MS / 1000} && kill -s KILL -- "-$1"`;

export interface DevProcess {
  pid: number;
  /** The exit code, which is 1 after a signal. */
  exited: Promise<number>;
  /** Ends the whole process group. */
  stop(): Promise<void>;
}

/** Runs the dev script on the user's terminal, in a process group of its own so that all of it can be ended. */
export async function startProcess(
  [command = "", ...args]: string[],
  { cwd, env, stdout }: { cwd: string; env: NodeJS.ProcessEnv; stdout: 1 | 2 },
): Promise<DevProcess> {
  const child = spawn(command, args, { cwd, env, stdio: [0, stdout, 2], detached: true });
  await once(child, "spawn").catch((error: unknown) => {
    throw new ClickSmithError(
      "BAD_REQUEST",
      `Could not start "${command}" (${messageOf(error)}). Install it, or name another command after \`--\`.`,
    );
  });
  const exited = once(child, "exit").then(([code]) => (code as number | null) ?? 1);
  const guard = spawn("/bin/sh", ["-c", GUARD, "clicksmith-guard", String(child.pid)], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });

  const signal = (name: NodeJS.Signals | 0): boolean => {
    try {
      return process.kill(-Number(child.pid), name);
    } catch {
      return false;
    }
  };
  // The terminal signals only its own group.
  process.on("SIGWINCH", () => signal("SIGWINCH"));

  async function stop(): Promise<void> {
    signal("SIGTERM");
    const deadline = Date.now() + GRACE_MS;
    while (signal(0) && Date.now() < deadline) await sleep(20);
    signal("SIGKILL");
    guard.kill();
  }
  return { pid: Number(child.pid), exited, stop };
}
