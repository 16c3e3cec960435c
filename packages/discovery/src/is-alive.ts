import fs from "node:fs";

/** Whether a process of this user's still runs. */
export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A signal still finds one that has ended, and in a container nothing may ever collect it.
    return (
      process.platform !== "linux" || !/\) [ZX] [^)]*$/.test(fs.readFileSync(`/proc/${pid}/stat`, "latin1"))
    );
  } catch {
    return false;
  }
}
