import type { Readable, Writable } from "node:stream";

/** What a process in a sandbox may touch. Other code only passes it on, and may store it as JSON. */
export interface Jail {
  /** The sandbox, where the process sees it. */
  root: string;
  /** Where a spare's files lie until a run takes them. */
  waitingAt?: string;
  /** Seen as empty, but for what the other lists bring back. */
  hidden: string[];
  /** Hidden wherever they would otherwise show. */
  secrets: string[];
  /** Read-only, even within the sandbox. */
  readable: string[];
  /** As in `LaunchOptions`. */
  writable: string[];
  /** Laid read-only over paths in the sandbox. */
  covers: Graft[];
  layers: Layer[];
  env: Record<string, string>;
}

export interface Graft {
  from: string;
  to: string;
}

/** A folder that looks writable at `to`, while the writes go to `store`. */
export interface Layer extends Graft {
  store: string;
}

export interface JailSupport {
  /** Whether the operating system enforces jails here. */
  confines: boolean;
  /** Whether a jail may have layers. */
  overlays: boolean;
  /** Why one of the two is false. */
  reason?: string;
}

export interface LaunchOptions {
  command: string;
  args: readonly string[];
  cwd: string;
  /** Laid over the daemon's `env`, which never passes on the owner's token. Undefined removes a variable. */
  env?: Record<string, string | undefined>;
  /** Closed unless asked for. */
  stdin?: "pipe";
  /** For a confined jail only: it is built now, and the program starts on `giveArguments`. */
  waitsForArgs?: boolean;
  /** With none, the process runs with the user's own rights. */
  jail?: Jail;
  /**
   * Open to writing beside what the jail allows, such as a provider's own state. `${NAME:-default}` and `~` are
   * filled in, a closing `/` makes a missing folder, and a leading `!` makes part of another entry read-only.
   * A missing one gets a stand-in, or after `!!` is renamed if it appears.
   */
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
  /** The same finding, in full. */
  support(): Promise<JailSupport>;
  /** Runs `move` at a moment when no jail is being built, since one would lose a folder that moves. */
  betweenJails(move: () => void): Promise<void>;
  /** Ends the processes that a killed daemon left behind. */
  recover(): Promise<void>;
  /** Ends every process, and refuses new ones. */
  close(): Promise<void>;
}
