import { execFile } from "node:child_process";
import fs from "node:fs";

/** Every launched process has this in its environment, with a value of its own that its children inherit. */
export const TAG_VARIABLE = "CLICKSMITH_PROCESS";

/** The living processes that are in this group or carry this tag. */
export async function findFamily(group: number | undefined, tag: string): Promise<number[]> {
  const tagged = `${TAG_VARIABLE}=${tag}`;
  if (process.platform === "linux") {
    return fs
      .readdirSync("/proc")
      .map(Number)
      .filter((pid) => {
        const stat = pid ? readStat(pid) : undefined;
        if (!stat?.group) return false;
        return stat.group === group || readProc(`${pid}/environ`).includes(tagged);
      });
  }
  const table = await outputOf("ps", ["-xwwE", "-o", "pid=,pgid=,stat=,command="]);
  return table.split("\n").flatMap((line) => {
    const [pid, pgid, state] = line.trim().split(/\s+/, 3);
    return !state?.startsWith("Z") && (Number(pgid) === group || line.includes(tagged)) ? [Number(pid)] : [];
  });
}

/** When a process began, which tells it from a later one with the same id. Empty if there is none. */
export async function birthOf(pid: number): Promise<string> {
  if (process.platform === "linux") {
    const stat = readStat(pid);
    return stat ? `${readProc("sys/kernel/random/boot_id").trim()} ${stat.startTicks}` : "";
  }
  return process.platform === "win32"
    ? outputOf("powershell", ["-NoProfile", "-Command", `(Get-Process -Id ${pid}).StartTime.Ticks`])
    : outputOf("ps", ["-o", "lstart=", "-p", String(pid)]);
}

/** Linux only. Undefined for a process that is dead, reaped or not. */
export function readStat(pid: number): { group: number; startTicks: string } | undefined {
  const stat = readProc(`${pid}/stat`);
  // The name before the fields may hold spaces and brackets. What follows starts at field 3 of proc(5).
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (!stat || fields[0] === "Z" || fields[0] === "X") return undefined;
  return { group: Number(fields[2]), startTicks: fields[19] as string };
}

/** Empty once the process is gone. */
export function readProc(name: string): string {
  try {
    return fs.readFileSync(`/proc/${name}`, "utf8");
  } catch {
    return "";
  }
}

function outputOf(command: string, args: string[]): Promise<string> {
  const env = { ...process.env, LC_ALL: "C", TZ: "UTC" };
  return new Promise((resolve) => {
    execFile(command, args, { env, maxBuffer: Infinity, windowsHide: true }, (_, stdout) =>
      resolve(stdout.trim()),
    );
  });
}
