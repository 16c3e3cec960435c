import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";

export interface Command {
  args: readonly string[];
  cwd: string;
  env: Record<string, string | undefined>;
  stdin: "pipe" | "ignore";
  detached: boolean;
}

export interface Started {
  child: ChildProcess;
  stdin: Writable | null;
  stdout: Readable;
  stderr: Readable;
}

/** As many as one run takes from its submit to its apply. */
const WANTED = { attached: 12, detached: 4 };
const QUIET_MS = 50;
const UNUSED_MS = 10 * 60_000;
const VARIABLE_NAME = /^[A-Za-z_]\w*$/;

/**
 * On Linux, Node starts a process by forking itself, which holds it up for as long as a small git command takes.
 * So shells are forked while nothing goes on, and each later turns into one git. Git itself starts no earlier,
 * and so reads nothing that could go stale.
 */
class Standby {
  readonly #shells = { attached: new Set<ChildProcess>(), detached: new Set<ChildProcess>() };
  #refill?: NodeJS.Timeout;
  #expiry?: NodeJS.Timeout;

  /** Says that git commands are about to come. */
  expect(): void {
    if (process.platform !== "linux") return;
    clearTimeout(this.#expiry);
    this.#expiry = setTimeout(() => void this.release(), UNUSED_MS).unref();
    this.#refillIn(QUIET_MS);
  }

  /** Starts git in a shell that waits, if there is one. */
  start(command: Command): Started | undefined {
    if (this.#expiry) this.#refillIn(QUIET_MS);
    const shells = this.#shells[command.detached ? "detached" : "attached"];
    const [child] = shells;
    // A shell would drop this character, where Node refuses it.
    if (!child || command.args.some((arg) => arg.includes("\0"))) return undefined;
    shells.delete(child);

    const [script, stdout, stderr, stdin] = hold(child, "ref");
    script.end(scriptOf(command));
    if (command.stdin === "ignore") stdin.destroy();
    return { child, stdin: command.stdin === "pipe" ? stdin.resume() : null, stdout, stderr };
  }

  /** Ends the shells that wait. They also end with this process, however it ends. */
  async release(): Promise<void> {
    clearTimeout(this.#refill);
    clearTimeout(this.#expiry);
    this.#expiry = undefined;
    const exits = Object.values(this.#shells).flatMap((shells) =>
      [...shells].map((child) => {
        shells.delete(child);
        for (const socket of hold(child, "ref")) socket.destroy();
        return once(child, "exit");
      }),
    );
    await Promise.all(exits);
  }

  /** One at a time, so that a request waits for one fork at most. */
  #refillIn(ms: number): void {
    clearTimeout(this.#refill);
    this.#refill = setTimeout(() => {
      const kind = (["attached", "detached"] as const).find((each) => this.#shells[each].size < WANTED[each]);
      if (kind && this.#add(kind)) this.#refillIn(0);
    }, ms).unref();
  }

  #add(kind: keyof typeof WANTED): boolean {
    let child: ChildProcess;
    try {
      child = spawn("/bin/sh", {
        cwd: "/",
        env: {},
        stdio: ["pipe", "pipe", "pipe", "pipe"],
        detached: kind === "detached",
      });
    } catch {
      // The system is out of memory, which the next git command will report.
      return false;
    }
    const forget = (): boolean => this.#shells[kind].delete(child);
    child.on("error", forget).on("exit", forget);
    if (child.pid === undefined) return false;
    for (const socket of hold(child, "unref")) socket.on("error", () => {});
    this.#shells[kind].add(child);
    return true;
  }
}

export const standby: Standby = new Standby();

/** Sets whether a shell keeps this process alive, and gives its pipes. */
function hold(child: ChildProcess, how: "ref" | "unref"): [Socket, Socket, Socket, Socket] {
  const sockets = child.stdio.slice(0, 4) as [Socket, Socket, Socket, Socket];
  for (const handle of [child, ...sockets]) handle[how]();
  return sockets;
}

/** 127 is no answer of git's, so a missing folder cannot pass for one. */
function scriptOf({ args, cwd, env, stdin }: Command): string {
  const variables = Object.entries(env).flatMap(([name, value]) =>
    value !== undefined && VARIABLE_NAME.test(name) ? [`${name}=${quote(value)}`] : [],
  );
  const input = stdin === "pipe" ? "&3" : "/dev/null";
  return `cd -P -- ${quote(cwd)} || exit 127; export ${variables.join(" ")}; exec git ${args.map(quote).join(" ")} <${input} 3<&-\n`;
}

/** Nothing is special between single quotes, so only the quote itself has to step outside them. */
function quote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
