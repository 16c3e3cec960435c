import type { DaemonConfig } from "../config/daemon-config.js";
import { looseFamily } from "../platform/process-tree.js";
import { daemonClosing } from "../util/closing.js";
import type { Logger } from "../util/log.js";
import { Bubblewrap } from "./confinement/bubblewrap.js";
import { childEnvironment } from "./environment.js";
import { findProgram } from "./find-program.js";
import { ProcessRecords } from "./records.js";
import { loadSpawner, type Start } from "./spawn.js";
import { supervise } from "./supervise.js";
import type { JailSupport, Launched, Launcher, LaunchOptions } from "./types.js";

export class ProcessLauncher implements Launcher {
  readonly #config: DaemonConfig;
  readonly #records: ProcessRecords;
  readonly #bubblewrap: Bubblewrap;
  readonly #running = new Set<Launched>();
  #closed = false;

  constructor(config: DaemonConfig, log: Logger) {
    this.#config = config;
    this.#records = new ProcessRecords(config.userStateDir, log);
    this.#bubblewrap = new Bubblewrap(config);
  }

  async launch(options: LaunchOptions): Promise<Launched> {
    const [spawn, confined] = await Promise.all([loadSpawner(), options.jail && this.confines()]);
    const jail = confined ? options.jail : undefined;
    if (jail) await this.#bubblewrap.ready();
    if (this.#closed) throw daemonClosing();

    const record = this.#records.add();
    try {
      const env = { ...childEnvironment({ ...this.#config.env, ...jail?.env }, options), ...record.env };
      const start: Start = jail
        ? this.#bubblewrap.wrap(jail, { ...options, env })
        : {
            options: { ...options, command: findProgram(options, env), env },
            follow: ({ pid }) => ({ family: looseFamily(pid, record.tag) }),
          };
      const child = spawn(start.options);
      if (child.pid === undefined) throw await child.failure();
      record.started(child.pid);

      const { family, ready, release } = start.follow(child.process);
      const launched = supervise(child.process, family, ready, () => {
        release?.();
        record.remove();
        this.#running.delete(launched);
      });
      this.#running.add(launched);
      await ready;
      return launched;
    } catch (error) {
      record.remove();
      throw error;
    }
  }

  async confines(): Promise<boolean> {
    return (await this.support()).confines;
  }

  support(): Promise<JailSupport> {
    return this.#bubblewrap.support();
  }

  betweenJails(move: () => void): Promise<void> {
    return this.#bubblewrap.betweenJails(move);
  }

  recover(): Promise<void> {
    return this.#records.endOrphans();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#running].map((launched) => launched.end()));
  }
}
