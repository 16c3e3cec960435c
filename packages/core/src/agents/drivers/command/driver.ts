import type { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { Launched } from "../../../process/types.js";
import { tailOf } from "../../../util/text.js";
import type { Driver, DriverContext, DriverSession, TurnEnd, TurnInput } from "../driver.js";
import { commandLine } from "./command-line.js";

const CAUSE_CHARS = 2000;

/** Runs the program once for each turn. Its stdout is its answer. */
export const commandDriver: Driver = {
  isOneShot: true,
  start: async (context) => new CommandSession(context),
};

class CommandSession implements DriverSession {
  readonly ended = new Promise<never>(() => {});
  readonly #context: DriverContext;
  #running: Promise<Launched> | undefined;

  constructor(context: DriverContext) {
    this.#context = context;
  }

  async prompt(input: TurnInput): Promise<TurnEnd> {
    const context = this.#context;
    this.#running = context.launch(commandLine(context, input));
    const { stdout, stderr, exited } = await this.#running;
    let cause = "";
    const [{ exitCode, signal }] = await Promise.all([
      exited,
      forwardText(stdout, (text) =>
        context.emit({ type: "item", item: { type: "assistant_message", text } }),
      ),
      forwardText(stderr, (chunk) => {
        cause = tailOf(cause + chunk, CAUSE_CHARS);
        context.emit({ type: "stderr", chunk });
      }),
    ]);
    if (exitCode === 0) return { status: "completed", exitCode };
    const how = signal ? `was ended by ${signal}` : `exited with code ${exitCode}`;
    const error = `${context.provider.label} ${how}${cause.trim() ? `: ${cause.trim()}` : "."}`;
    return { status: "failed", error, exitCode };
  }

  async interrupt(): Promise<void> {
    await (await this.#running)?.end();
  }

  async setMode(): Promise<void> {}
}

async function forwardText(stream: Readable, take: (text: string) => void): Promise<void> {
  for await (const text of stream.setEncoding("utf8")) {
    take(text);
    // A flood waits in the pipe while other requests are answered.
    await setImmediate();
  }
}
