import { execFile } from "node:child_process";
import fs from "node:fs";
import { promisify } from "node:util";

export interface Listener {
  port: number;
  /** The name of the program. */
  program: string;
}

const LISTEN = "0A";

/** The TCP ports on which a process group listens. Empty if the system does not say. */
export async function listenersOf(group: number): Promise<Listener[]> {
  return process.platform === "linux" ? fromProc(group) : fromLsof(group);
}

/** Linux often has no `lsof`. Following children also finds those that have left the group. */
function fromProc(leader: number): Listener[] {
  const ports = new Map<string, number>();
  for (const row of `${read("/proc/net/tcp")}${read("/proc/net/tcp6")}`.split("\n")) {
    const [, local = "", , state, , , , , , inode] = row.trim().split(/\s+/);
    if (state === LISTEN) ports.set(`socket:[${inode}]`, Number.parseInt(local.split(":")[1] ?? "", 16));
  }
  return withDescendants(String(leader)).flatMap((pid) =>
    list(`/proc/${pid}/fd`).flatMap((descriptor) => {
      const port = ports.get(orElse(() => fs.readlinkSync(`/proc/${pid}/fd/${descriptor}`), ""));
      return port ? [{ port, program: read(`/proc/${pid}/comm`).trim() }] : [];
    }),
  );
}

function withDescendants(pid: string): string[] {
  const children = list(`/proc/${pid}/task`).flatMap(
    (task) => read(`/proc/${pid}/task/${task}/children`).match(/\d+/g) ?? [],
  );
  return [pid, ...children.flatMap(withDescendants)];
}

export async function fromLsof(group: number): Promise<Listener[]> {
  const args = ["-nP", "-a", "-g", String(group), "-iTCP", "-sTCP:LISTEN", "-Fcn"];
  // It exits with 1 when nothing matches.
  const { stdout } = await promisify(execFile)("lsof", args).catch(() => ({ stdout: "" }));
  let program = "";
  return stdout.split("\n").flatMap((field) => {
    if (field.startsWith("c")) program = field.slice(1);
    return field.startsWith("n") ? [{ port: Number(field.split(":").at(-1)), program }] : [];
  });
}

const read = (file: string): string => orElse(() => fs.readFileSync(file, "utf8"), "");
const list = (folder: string): string[] => orElse(() => fs.readdirSync(folder), []);

/** A process may end while it is being read. */
function orElse<T>(get: () => T, fallback: T): T {
  try {
    return get();
  } catch {
    return fallback;
  }
}
