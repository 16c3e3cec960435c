import { ClickSmithError } from "@clicksmith/protocol";
import type { ConfinementPolicy } from "../../process/confinement/policy.js";
import type { Launcher } from "../../process/launcher.js";
import { runToEnd, shellCommand } from "../../process/run-to-end.js";
import { onAbort } from "../../util/async.js";
import { TextTail, tailOf } from "../../util/text.js";
import type { ProvisionOptions } from "../sandbox.js";

const KEPT_CHARS = 64 * 1024;
const QUOTED_CHARS = 2000;

/** One run of the config's `setup` command. It may start in the spare, before there is a run to show its output. */
export class Setup {
  readonly done: Promise<void>;
  readonly #stopping = new AbortController();
  readonly #earlyOutput = new TextTail(KEPT_CHARS);
  #onOutput: (chunk: string) => void = (chunk) => this.#earlyOutput.add(chunk);

  /** `work` runs the command, and whatever must happen before and after it. */
  constructor(work: (signal: AbortSignal, onOutput: (chunk: string) => void) => Promise<void>) {
    this.done = work(this.#stopping.signal, (chunk) => {
      try {
        this.#onOutput(chunk);
      } catch (error) {
        this.#stopping.abort(error);
      }
    });
  }

  /** Waits for the end. The caller gets the output so far, and its signal stops the command. */
  join({ signal, onOutput }: ProvisionOptions): Promise<void> {
    if (onOutput) {
      if (this.#earlyOutput.toString()) onOutput(this.#earlyOutput.toString());
      this.#onOutput = onOutput;
    }
    return this.done.finally(onAbort(signal, () => this.#stopping.abort(signal.reason)));
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.done.catch(() => {});
  }
}

/** Throws `SETUP_FAILED`, or the signal's reason. */
export async function runSetupCommand(
  launcher: Launcher,
  line: string,
  policy: ConfinementPolicy,
  { signal, onOutput }: ProvisionOptions,
): Promise<void> {
  const exit = await runToEnd(
    launcher,
    { ...shellCommand(line), cwd: policy.root, policy, signal },
    { onOutput },
  );
  signal.throwIfAborted();
  if (exit.exitCode === 0) return;
  throw new ClickSmithError(
    "SETUP_FAILED",
    `The setup command \`${line}\` ended with ${exit.signal ?? `code ${exit.exitCode}`}. Correct \`setup\` in agents.config.json.\n${tailOf(exit.output, QUOTED_CHARS)}`.trim(),
  );
}
