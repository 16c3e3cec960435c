import { execFileSync } from "node:child_process";

/** Every process that this test process has started, at any depth. */
export function descendants() {
  const all = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  })
    .split("\n")
    .flatMap((line) => {
      const [, pid, parent, args] = /^\s*(\d+)\s+(\d+) (.*)/.exec(line) ?? [];
      return args ? [{ pid: Number(pid), parent: Number(parent), args }] : [];
    });
  const under = (pid: number): typeof all =>
    all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...under(child.pid)]);
  return under(process.pid).filter(({ args }) => !args.startsWith("ps "));
}

export function isAlive(pid: number) {
  try {
    return !execFileSync("ps", ["-o", "stat=", "-p", `${pid}`], { encoding: "utf8" }).includes("Z");
  } catch {
    return false;
  }
}
