import type { Jail, Launcher } from "../process/types.js";
import { runSetup, type SetupOptions } from "./furnish/setup.js";

const KEPT_CHARS = 64 * 1024;

/** A `setup` that starts in the spare, before there is a run to hear from it. */
export class EarlySetup {
  /** Whether it succeeded. One that did not is run again by the run, which can report it. */
  readonly done: Promise<boolean>;
  readonly #controller = new AbortController();
  #output = "";
  #onOutput?: SetupOptions["onOutput"];

  constructor(launcher: Launcher, line: string, jail: Jail) {
    const onOutput = (chunk: string): void => {
      if (this.#onOutput) this.#onOutput(chunk);
      else this.#output = (this.#output + chunk).slice(-KEPT_CHARS);
    };
    this.done = runSetup(launcher, line, jail, { signal: this.#controller.signal, onOutput }).then(
      () => true,
      () => false,
    );
  }

  /** Hands it to a run, which gets its output so far and may cancel it. */
  join({ signal, onOutput }: SetupOptions): Promise<boolean> {
    const abort = (): void => this.#controller.abort();
    if (this.#output) onOutput?.(this.#output);
    this.#onOutput = onOutput;
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    return this.done.finally(() => signal?.removeEventListener("abort", abort));
  }

  async abort(): Promise<void> {
    this.#controller.abort();
    await this.done;
  }
}
