import { setTimeout } from "node:timers/promises";
import { findProcesses } from "./process-table.js";

export interface Exit {
  exitCode?: number;
  signal?: string;
}

/** A process and all that it started. */
export interface ProcessTree {
  askToEnd(): void;
  /** Settles when all of its processes are gone. It never rejects. */
  kill(): Promise<void>;
  /** Turns a wrapper's exit status into that of the program inside it. */
  interpret?(exit: Exit): Exit;
}

/** A process that is stuck in the kernel cannot be killed, and must not hold up the daemon. */
const KILL_ROUNDS = 60;

/** The tree of an unconfined process: its group, and any process that left the group but carries its tag. */
export function processTree(group: number | undefined, tag: string): ProcessTree {
  return {
    askToEnd: () => group !== undefined && sendSignal(-group, "SIGTERM"),
    async kill() {
      if (group !== undefined) sendSignal(-group, "SIGKILL");
      await repeatWhile(async () => {
        const members = await findProcesses(group, tag);
        return members.filter((pid) => sendSignal(pid, "SIGKILL")).length > 0;
      });
    },
  };
}

export async function repeatWhile(stillThere: () => boolean | Promise<boolean>): Promise<void> {
  for (let round = 1; round <= KILL_ROUNDS && (await stillThere()); round++) await setTimeout(round);
}

/** Sends a signal, and says whether the target existed. */
export function sendSignal(target: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, name);
  } catch {
    return false;
  }
}
