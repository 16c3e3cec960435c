import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import spawn from "cross-spawn";

const GRACE_MS = 5000;
/** Waits for the end of its input, which comes however this process ends, and then ends the group `$1`. */
const GUARD = `read -r _; kill -s TERM -- "-$1" && sleep ${GRACE_MS / 1000} && kill -s KILL -- "-$1"`;

export interface DevProcess {
  /** The exit code, which is 1 after a signal. */
  exited: Promise<number>;
  /** Ends it and all that it started. */
  stop(): Promise<void>;
}

/** Runs the dev script on the user's terminal, in a process group of its own so that all of it can be ended. */
export async function startProcess(
  [command = "", ...args]: string[],
  { cwd, env, stdout }: { cwd: string; env: NodeJS.ProcessEnv; stdout: 1 | 2 },
): Promise<DevProcess> {
  const isWindows = process.platform === "win32";
  const child = spawn(command, args, { cwd, env, stdio: [0, stdout, 2], detached: !isWindows });
  await once(child, "spawn").catch((error: unknown) => {
    throw new ClickSmithError(
      "BAD_REQUEST",
      `Could not start "${command}" (${messageOf(error)}). Install it, or name another command after \`--\`.`,
    );
  });
  const exited = once(child, "exit").then(([code]) => (code as number | null) ?? 1);
  // Windows ends a child that is not detached with its parent.
  const guard = isWindows
    ? undefined
    : spawn("/bin/sh", ["-c", GUARD, "clicksmith-guard", String(child.pid)], {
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
  if (!isWindows) process.on("SIGWINCH", () => signal("SIGWINCH"));

  async function stop(): Promise<void> {
    if (isWindows) return void spawn.sync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
    signal("SIGTERM");
    const deadline = Date.now() + GRACE_MS;
    while (signal(0) && Date.now() < deadline) await sleep(20);
    signal("SIGKILL");
    guard?.kill();
  }
  return { exited, stop };
}
