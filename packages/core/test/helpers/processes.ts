import { spawnSync } from "node:child_process";

/** An orphan that nobody has collected yet counts as gone. */
export function isAlive(pid: number | string) {
  const { error, stdout } = spawnSync("ps", ["-o", "stat=", "-p", String(Number(pid))], { encoding: "utf8" });
  if (error) throw error;
  return /^\s*[^Z\s]/.test(stdout);
}
