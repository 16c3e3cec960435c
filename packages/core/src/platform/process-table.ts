import { execFile } from "node:child_process";
import fs from "node:fs";
import { setTimeout } from "node:timers/promises";

/** Every launched process has this in its environment, with a value of its own that its children inherit. */
export const TAG_VARIABLE = "CLICKSMITH_PROCESS";

const EXEC_MS = 100;
/** After this many reads, a process that has arguments really has no environment. */
const EXEC_LOOKS = 3;
const PF_EXITING = 4;

/** The living processes that are in this group or carry this tag. */
export async function findProcesses(group: number | undefined, tag: string): Promise<number[]> {
  const tagged = `${TAG_VARIABLE}=${tag}`;
  if (process.platform === "linux") {
    const members: number[] = [];
    for (const pid of fs.readdirSync("/proc").map(Number)) {
      const stat = pid ? readStat(pid) : undefined;
      if (stat?.group && (stat.group === group || (await environmentOf(pid)).includes(tagged)))
        members.push(pid);
    }
    return members;
  }
  const table = await outputOf("ps", ["-xwwE", "-o", "pid=,pgid=,stat=,command="]);
  return table.split("\n").flatMap((line) => {
    const [pid, pgid, state] = line.trim().split(/\s+/, 3);
    return !state?.startsWith("Z") && (Number(pgid) === group || line.includes(tagged)) ? [Number(pid)] : [];
  });
}

/** During `exec` a process shows no environment, and for most of that time no arguments either. */
async function environmentOf(pid: number): Promise<string> {
  for (let waited = 0, looks = 0; waited < EXEC_MS && looks < EXEC_LOOKS; ) {
    try {
      const environment = fs.readFileSync(`/proc/${pid}/environ`, "utf8");
      if (environment !== "") return environment;
    } catch {
      // It is gone, or another user's.
      break;
    }
    if (readProc(`${pid}/cmdline`) !== "") looks++;
    else if (readStat(pid)?.isExiting !== false) break;
    else waited += await setTimeout(1, 1);
  }
  return "";
}

/** When a process began, which tells it from a later one with the same id. Empty if there is none. */
export async function startTimeOf(pid: number): Promise<string> {
  if (process.platform === "linux") {
    const stat = readStat(pid);
    return stat ? `${readProc("sys/kernel/random/boot_id").trim()} ${stat.startTicks}` : "";
  }
  return outputOf("ps", ["-o", "lstart=", "-p", String(pid)]);
}

/** Linux only. Undefined for a process that is dead, reaped or not. */
export function readStat(pid: number): { group: number; startTicks: string; isExiting: boolean } | undefined {
  const stat = readProc(`${pid}/stat`);
  // The name before the fields may hold spaces and brackets. What follows starts at field 3 of proc(5).
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (!stat || fields[0] === "Z" || fields[0] === "X") return undefined;
  return {
    group: Number(fields[2]),
    startTicks: fields[19] as string,
    isExiting: (Number(fields[6]) & PF_EXITING) !== 0,
  };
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
    execFile(command, args, { env, maxBuffer: Infinity }, (_, stdout) => resolve(stdout.trim()));
  });
}
