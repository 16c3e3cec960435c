import { execFile } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import type { Exit } from "../process/types.js";
import { findFamily } from "./process-table.js";

/** A process and all that it started. */
export interface Family {
  askToEnd(): void;
  /** Settles when none of it runs. It never rejects. */
  kill(): Promise<void>;
  /** The program's own exit, where ours was only its wrapper's. */
  interpret?(exit: Exit): Exit;
}

/** A process that is stuck in the kernel cannot be killed, and must not hold up the daemon. */
const KILL_ROUNDS = 60;

/** The family of an unconfined process: its group, and whatever left the group but carries its tag. */
export function looseFamily(group: number | undefined, tag: string): Family {
  if (process.platform === "win32") return windowsFamily(group);
  return {
    askToEnd: () => group !== undefined && signal(-group, "SIGTERM"),
    async kill() {
      if (group !== undefined) signal(-group, "SIGKILL");
      await repeatWhile(async () => {
        const members = await findFamily(group, tag);
        return members.filter((pid) => signal(pid, "SIGKILL")).length > 0;
      });
    },
  };
}

export async function repeatWhile(stillThere: () => boolean | Promise<boolean>): Promise<void> {
  for (let round = 1; round <= KILL_ROUNDS && (await stillThere()); round++) await setTimeout(round);
}

/** Whether there was anything to send it to. */
export function signal(target: number, name: NodeJS.Signals): boolean {
  try {
    return process.kill(target, name);
  } catch {
    return false;
  }
}

function windowsFamily(pid: number | undefined): Family {
  const kill = (): Promise<void> =>
    new Promise((resolve) => {
      if (pid === undefined) resolve();
      else execFile("taskkill", ["/T", "/F", "/PID", String(pid)], { windowsHide: true }, () => resolve());
    });
  // A console program cannot be asked.
  return { askToEnd: () => void kill(), kill };
}
