import type { DaemonConfig } from "../config/daemon-config.js";
import { processTree } from "../platform/process-tree.js";
import { onAbort } from "../util/async.js";
import { daemonClosing } from "../util/closing.js";
import type { Logger } from "../util/log.js";
import { Bubblewrap } from "./confinement/bubblewrap.js";
import type { ConfinementSupport } from "./confinement/policy.js";
import { Consent } from "./consent/consent.js";
import { childEnvironment } from "./environment.js";
import { findProgram } from "./find-program.js";
import { ProcessRecords } from "./records.js";
import { loadSpawner, type SpawnPlan } from "./spawn.js";
import { supervise } from "./supervise.js";
import type { Launched, LaunchOptions } from "./types.js";

/** Starts every agent, hook, check and preview server, confines it where it can, and makes sure that it ends. */
export class Launcher {
  /** Whoever is about to launch an agent's code asks this first. */
  readonly consent: Consent;
  readonly #config: DaemonConfig;
  readonly #records: ProcessRecords;
  readonly #bubblewrap: Bubblewrap;
  readonly #running = new Set<Launched>();
  #closed = false;

  constructor(config: DaemonConfig, log: Logger) {
    this.consent = new Consent(config, () => this.confines());
    this.#config = config;
    this.#records = new ProcessRecords(config.userStateDir, log);
    this.#bubblewrap = new Bubblewrap(config);
  }

  /** Rejects with `AGENT_NOT_INSTALLED`, `BAD_CWD`, `TOO_LARGE` or `AGENT_FAILED` when the program cannot start. */
  async launch(options: LaunchOptions): Promise<Launched> {
    const [spawn, confined] = await Promise.all([loadSpawner(), options.policy && this.confines()]);
    const policy = confined ? options.policy : undefined;
    if (policy) await this.#bubblewrap.ready();
    if (this.#closed) throw daemonClosing();
    options.signal?.throwIfAborted();

    const record = this.#records.add();
    try {
      const env = { ...childEnvironment({ ...this.#config.env, ...policy?.env }, options), ...record.env };
      const start: SpawnPlan = policy
        ? this.#bubblewrap.wrap(policy, { ...options, env })
        : {
            options: { ...options, command: findProgram(options, env), env },
            follow: ({ pid }) => ({ tree: processTree(pid, record.tag) }),
          };
      const child = spawn(start.options);
      if (child.pid === undefined) throw await child.failure();
      record.started(child.pid);

      const { tree, ready, release } = start.follow(child.process);
      const launched = supervise(child.process, tree, ready, () => {
        release?.();
        record.remove();
        this.#running.delete(launched);
      });
      this.#running.add(launched);
      void launched.exited.then(onAbort(options.signal, () => launched.end()));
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

  /** What confinement can do here. The first call finds out by a real write. */
  support(): Promise<ConfinementSupport> {
    return this.#bubblewrap.support();
  }

  /** Ends the processes that a killed daemon left behind. */
  recover(): Promise<void> {
    return this.#records.endOrphans();
  }

  /** Ends every process, and refuses new ones. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#running].map((launched) => launched.end()));
  }
}
