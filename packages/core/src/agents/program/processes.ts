import type { Launched, LaunchOptions } from "../../process/types.js";
import type { Engine } from "../engine.js";
import { stoppedWhileStarting } from "./checks.js";

/** The processes that one driver session has started, those still starting included. */
export class Processes {
  readonly #engine: Engine;
  readonly #all = new Set<Promise<Launched>>();
  readonly #pids = new Set<number>();
  #ended = false;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  get ended(): boolean {
    return this.#ended;
  }

  async launch(options: LaunchOptions): Promise<Launched> {
    if (this.#ended) throw stoppedWhileStarting();
    const launching = this.#engine.context.launcher.launch(options);
    const forget = (): boolean => this.#all.delete(launching);
    this.#all.add(launching);
    launching.then((launched) => this.#watch(launched)).then(forget, forget);
    return launching;
  }

  /** Whether one has died just now: `exited` tells of that only once all that it left behind is gone too. */
  hasFreshDeath(): boolean {
    try {
      for (const pid of this.#pids) process.kill(pid, 0);
      return false;
    } catch {
      return true;
    }
  }

  /** Ends them all, and refuses new ones. */
  async end(): Promise<void> {
    this.#ended = true;
    const { endMs } = this.#engine.patience;
    await Promise.allSettled([...this.#all].map(async (launching) => (await launching).end(endMs)));
  }

  async #watch({ pid, exited }: Launched): Promise<void> {
    this.#pids.add(pid);
    await exited;
    this.#pids.delete(pid);
  }
}
