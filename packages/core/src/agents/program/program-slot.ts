import type { Engine } from "../engine.js";
import { type Host, Program } from "./program.js";

/** Holds an agent's one program: started when it is needed, and ended when it has been idle for long. */
export class ProgramSlot {
  readonly #engine: Engine;
  readonly #host: Host;
  #current: Program | undefined;
  #ending: Promise<void> = Promise.resolve();
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(engine: Engine, host: Host) {
    this.#engine = engine;
    this.#host = host;
  }

  get current(): Program | undefined {
    return this.#current;
  }

  /** Keeps the program, if there is one, until `rest` or `end`. */
  hold(): void {
    clearTimeout(this.#idleTimer);
  }

  use(): Program {
    this.hold();
    if (this.#current?.hasDied()) void this.end();
    if (this.#current) return this.#current;
    const program = new Program(this.#engine, this.#host, this.#ending);
    const drop = (): Promise<void> | undefined => (this.#current === program ? this.end() : undefined);
    void program.started.then(({ session }) => session.ended.then(drop, drop), drop);
    this.#current = program;
    return program;
  }

  async setMode(modeId: string): Promise<void> {
    // A program that ends meanwhile needs no telling, but its successor has started in the old mode.
    for (let told: Program | undefined; this.#current && this.#current !== told; ) {
      told = this.#current;
      try {
        await told.answer("change its mode", (await told.started).session.setMode(modeId));
      } catch (error) {
        if (this.#current === told && !told.hasDied()) throw error;
      }
    }
  }

  rest(): void {
    clearTimeout(this.#idleTimer);
    if (!this.#current) return;
    this.#idleTimer = setTimeout(() => void this.end(), this.#engine.context.config.agentIdleMs).unref();
  }

  /** Settles when no process of this agent is left. */
  end(): Promise<void> {
    clearTimeout(this.#idleTimer);
    this.#ending = Promise.all([this.#ending, this.#current?.end()]).then(() => {});
    this.#current = undefined;
    return this.#ending;
  }
}
