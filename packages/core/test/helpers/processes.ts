import { execFileSync } from "node:child_process";

/** Every live process but `ps` itself. An orphan that nobody has collected yet counts as gone. */
export function processes() {
  const options = { encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  const table = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,stat=,args="], options);
  return [...table.matchAll(/^ *(\d+) +(\d+) +[^Z\s]\S* +(.*)$/gm)]
    .map(([, pid, parent, args]) => ({ pid: Number(pid), parent: Number(parent), args }))
    .filter(({ args }) => !args.startsWith("ps "));
}

export const isAlive = (pid: number | string) => processes().some((each) => each.pid === Number(pid));

export const processesWith = (word: string) => processes().filter(({ args }) => args.includes(word));

/** What a process has started, at any depth. */
export function descendants(pid = process.pid, all = processes()) {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendants(child.pid, all)]);
}
