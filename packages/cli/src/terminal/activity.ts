import type { Spinner } from "yocto-spinner";

const SPINNER_DELAY_MS = 250;
const LINE_DELAY_MS = 2000;
const SHOW_CURSOR = "\u001b[?25h";

/** Says what takes so long: by a spinner in a terminal, else by one line. Quick work shows nothing. */
export class BusyIndicator {
  readonly #spins = process.stderr.isTTY && process.env.TERM !== "dumb" && !("CI" in process.env);
  #spinner: Spinner | undefined;
  #timer: NodeJS.Timeout | undefined;
  #lastLine: string | undefined;

  /** Shows `label` once the output has been quiet for a moment. */
  show(label: string): void {
    this.hide();
    const timer = setTimeout(
      () => (this.#spins ? void this.#spin(label, timer) : this.#say(label)),
      this.#spins ? SPINNER_DELAY_MS : LINE_DELAY_MS,
    );
    this.#timer = timer;
  }

  hide(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#spinner?.stop();
  }

  async #spin(label: string, timer: NodeJS.Timeout): Promise<void> {
    const { default: createSpinner } = await import("yocto-spinner");
    if (this.#timer !== timer) return;
    this.#spinner ??= createSpinner({ handleSignals: false });
    this.#spinner.start(label);
    // The spinner hides the cursor, and a signal would end the process before it is brought back.
    process.stderr.write(SHOW_CURSOR);
  }

  #say(label: string): void {
    if (label !== this.#lastLine) process.stderr.write(`${label}…\n`);
    this.#lastLine = label;
  }
}
