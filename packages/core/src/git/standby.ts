import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import path from "node:path";
import type { Readable, Writable } from "node:stream";

type Variables = Record<string, string | undefined>;

export interface Command {
  args: readonly string[];
  cwd: string;
  env: Variables;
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
export class Standby {
  readonly #program: string;
  /** Each with the variables that it has been given. */
  readonly #shells = {
    attached: new Map<ChildProcess, Variables>(),
    detached: new Map<ChildProcess, Variables>(),
  };
  #refill?: NodeJS.Timeout;
  #expiry?: NodeJS.Timeout;

  constructor(program: string) {
    this.#program = program;
  }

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
    const [shell] = shells;
    // With no PATH bash looks for git in the folder. And it would drop a NUL, where Node refuses it.
    if (!shell || !command.env.PATH || command.args.some((arg) => arg.includes("\0"))) return undefined;
    const [child, given] = shell;
    shells.delete(child);

    const [script, stdout, stderr, stdin] = hold(child, "ref");
    script.end(scriptOf(command, given));
    if (command.stdin === "ignore") stdin.destroy();
    // As Node does for a real stdin, which something that git has left running may still hold.
    else child.once("exit", () => stdin.destroy());
    return { child, stdin: command.stdin === "pipe" ? stdin.resume() : null, stdout, stderr };
  }

  /** Ends the shells that wait. They also end with this process, however it ends. */
  async release(): Promise<void> {
    clearTimeout(this.#refill);
    clearTimeout(this.#expiry);
    this.#expiry = undefined;
    const exits = Object.values(this.#shells).flatMap((shells) =>
      [...shells.keys()].map((child) => {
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
      child = spawn(this.#program, {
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
    // Bash reads a script byte by byte, so the bulk of it is sent now.
    const given = { ...process.env };
    child.stdin?.write(`${assignments({}, given)}\n`);
    this.#shells[kind].set(child, given);
    return true;
  }
}

export const standby: Standby = new Standby("/bin/sh");

/** Sets whether a shell keeps this process alive, and gives its pipes. */
function hold(child: ChildProcess, how: "ref" | "unref"): [Socket, Socket, Socket, Socket] {
  const sockets = child.stdio.slice(0, 4) as [Socket, Socket, Socket, Socket];
  for (const handle of [child, ...sockets]) handle[how]();
  return sockets;
}

/** 127 is no answer of git's, so a missing folder cannot pass for one. In braces, half a script runs nothing. */
function scriptOf({ args, cwd, env, stdin }: Command, given: Variables): string {
  const enter = `cd -P ${quote(path.resolve(cwd))} || exit 127`;
  const input = stdin === "pipe" ? "&3" : "/dev/null";
  return `{ ${enter}; ${assignments(given, env)}; exec git ${args.map(quote).join(" ")} <${input} 3<&-; }\n`;
}

/**
 * A shell keeps some names for itself, as bash does `UID`, and cannot pass on one such as `a.b`. Git reads neither
 * kind. `command` keeps a refusal from ending the shell.
 */
function assignments(from: Variables, to: Variables): string {
  const steps = Object.keys({ ...from, ...to })
    .filter((name) => from[name] !== to[name] && VARIABLE_NAME.test(name))
    .map((name) => {
      const value = to[name];
      return value === undefined ? `command unset ${name}; ` : `command export ${name}=${quote(value)}; `;
    });
  return `{ ${steps.join("")}:; } 2>/dev/null`;
}

/** Nothing is special between single quotes, so only the quote itself has to step outside them. */
function quote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
