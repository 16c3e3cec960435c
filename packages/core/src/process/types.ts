import type { Readable, Writable } from "node:stream";
import type { Exit } from "../platform/process-tree.js";
import type { Environment } from "../util/paths.js";
import type { ConfinementPolicy } from "./confinement/policy.js";

export interface LaunchOptions {
  command: string;
  args: readonly string[];
  cwd: string;
  /** Laid over the daemon's `env`, which never passes on the owner's token. Undefined removes a variable. */
  env?: Environment;
  /** Closed unless asked for. */
  stdin?: "pipe";
  /** Aborting ends the process and all that it started. */
  signal?: AbortSignal;
  /** With none, the process runs with the user's own rights. */
  policy?: ConfinementPolicy;
  /**
   * More writable paths, such as a provider's own state. `${NAME:-default}` and `~` are filled in, a closing `/` makes
   * a missing folder, and a leading `!` makes part of another entry read-only. A missing read-only path gets an empty
   * placeholder. After `!!` it gets none, and is renamed if it appears.
   */
  writable?: readonly string[];
  /** Paths that the process must read though the policy hides them: in the main tree, our state or `/tmp`. */
  readable?: readonly string[];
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
