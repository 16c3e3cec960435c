import { ClickSmithError } from "@clicksmith/protocol";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { Logger } from "../log.js";
import { childEnvironment } from "./environment.js";
import { looseFamily } from "./family.js";
import { findProgram } from "./find-program.js";
import { ProcessRecords } from "./records.js";
import { loadSpawner } from "./spawn.js";
import { supervise } from "./supervise.js";
import type { Launched, Launcher, LaunchOptions } from "./types.js";

export class ProcessLauncher implements Launcher {
  readonly #config: DaemonConfig;
  readonly #records: ProcessRecords;
  readonly #running = new Set<Launched>();
  #closed = false;

  constructor(config: DaemonConfig, log: Logger) {
    this.#config = config;
    this.#records = new ProcessRecords(config.userStateDir, log);
  }

  async launch(options: LaunchOptions): Promise<Launched> {
    const spawn = await loadSpawner();
    if (this.#closed) throw new ClickSmithError("DAEMON_CLOSING", "The daemon is stopping. Start it again.");

    const env = childEnvironment(this.#config.env, options);
    const command = findProgram(options.command, options.cwd, env);
    const record = this.#records.add();
    const child = spawn({ ...options, command, env: { ...env, ...record.env } });
    if (child.pid === undefined) {
      record.remove();
      throw await child.failure();
    }
    record.started(child.pid);

    const launched = supervise(child.process, looseFamily(child.pid, record.tag), record.remove);
    this.#running.add(launched);
    void launched.exited.then(() => this.#running.delete(launched));
    return launched;
  }

  async confines(): Promise<boolean> {
    return false;
  }

  recover(): Promise<void> {
    return this.#records.endOrphans();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#running].map((launched) => launched.end()));
  }
}
