import { ClickSmithError } from "@clicksmith/protocol";
import type { Launched, LaunchOptions } from "../../process/types.js";
import type { Engine } from "../engine.js";

/** The processes that one driver session has started, those still starting included. */
export class Processes {
  readonly #engine: Engine;
  readonly #all = new Set<Promise<Launched>>();
  #ended = false;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  get ended(): boolean {
    return this.#ended;
  }

  async launch(options: LaunchOptions): Promise<Launched> {
    if (this.#ended)
      throw new ClickSmithError("AGENT_FAILED", "The agent was stopped while it was starting.");
    const launching = this.#engine.context.launcher.launch(options);
    const forget = (): boolean => this.#all.delete(launching);
    this.#all.add(launching);
    launching.then(({ exited }) => exited).then(forget, forget);
    return launching;
  }

  /** Ends them all, and refuses new ones. */
  async end(): Promise<void> {
    this.#ended = true;
    const { endMs } = this.#engine.patience;
    await Promise.allSettled([...this.#all].map(async (launching) => (await launching).end(endMs)));
  }
}
