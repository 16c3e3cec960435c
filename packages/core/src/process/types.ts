import type { Readable, Writable } from "node:stream";

/** What a process in a sandbox may touch. Other code only passes it on, and may store it as JSON. */
export interface Jail {
  /** The sandbox, where the process sees it. */
  root: string;
}

export interface LaunchOptions {
  command: string;
  args: readonly string[];
  cwd: string;
  /** Laid over the daemon's `env`, which never passes on the owner's token. Undefined removes a variable. */
  env?: Record<string, string | undefined>;
  /** Closed unless asked for. */
  stdin?: "pipe";
  /** With none, the process runs with the user's own rights. */
  jail?: Jail;
  /** Open to writing beside what the jail allows, such as a provider's own state. `~` is the home folder. */
  writable?: readonly string[];
  /** Files and folders that it must read though the jail hides them: in the main tree, our state or `/tmp`. */
  readable?: readonly string[];
}

export interface Exit {
  exitCode?: number;
  signal?: string;
}

export interface Launched {
  pid: number;
  stdin: Writable | null;
  stdout: Readable;
  stderr: Readable;
  /** Never rejects. It settles once the output has ended and nothing that the process started is left. */
  exited: Promise<Exit>;
  /** Asks the whole group to end, kills it after `graceMs`, and settles with `exited`. */
  end(graceMs?: number): Promise<Exit>;
}

/** Starts every agent, hook, check and preview server, and answers for its end. */
export interface Launcher {
  /** Rejects with `AGENT_NOT_INSTALLED`, `BAD_CWD`, `TOO_LARGE` or `AGENT_FAILED` when the program cannot start. */
  launch(options: LaunchOptions): Promise<Launched>;
  /** Whether the operating system enforces jails here. The first call finds out by a real write. */
  confines(): Promise<boolean>;
  /** Ends the processes that a killed daemon left behind. */
  recover(): Promise<void>;
  /** Ends every process, and refuses new ones. */
  close(): Promise<void>;
}
