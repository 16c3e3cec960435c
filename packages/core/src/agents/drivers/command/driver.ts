import type { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { giveArguments } from "../../../process/bubblewrap/late-arguments.js";
import type { Launched } from "../../../process/types.js";
import { tailOf } from "../../text.js";
import type { Driver, DriverContext, DriverSession, TurnEnd, TurnInput } from "../driver.js";
import { commandLine } from "./command-line.js";
import { hasPlaceholder } from "./placeholders.js";

const CAUSE_CHARS = 2000;

/** Runs the program once for each turn. Its stdout is its answer. */
export const commandDriver: Driver = {
  start: async (context) => new CommandSession(context),
};

class CommandSession implements DriverSession {
  readonly ended = new Promise<never>(() => {});
  readonly #context: DriverContext;
  #running: Promise<Launched> | undefined;
  /** A jail that is built, and waits for the next turn's arguments. */
  #waiting: Promise<Launched | undefined> | undefined;

  constructor(context: DriverContext) {
    this.#context = context;
  }

  async warm(): Promise<void> {
    const { sandbox, provider } = this.#context;
    if (this.#running || !sandbox?.confined || Object.values(provider.env ?? {}).some(hasPlaceholder)) return;
    const launching = this.#context.launch({ args: [], waitsForArgs: true });
    // The turn then launches it for itself, and reports what is wrong.
    this.#waiting = launching.catch(() => undefined);
    void (await launching).exited.then(() => (this.#waiting = undefined));
  }

  async prompt(input: TurnInput): Promise<TurnEnd> {
    const context = this.#context;
    this.#running = this.#launch(commandLine(context, input));
    const { stdout, stderr, exited } = await this.#running;
    let cause = "";
    const [{ exitCode, signal }] = await Promise.all([
      exited,
      readText(stdout, (text) => context.emit({ type: "item", item: { type: "assistant_message", text } })),
      readText(stderr, (chunk) => {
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

  async #launch(line: ReturnType<typeof commandLine>): Promise<Launched> {
    const waiting = await this.#waiting;
    this.#waiting = undefined;
    if (waiting && !line.readable?.length && giveArguments(waiting, line.args)) return waiting;
    await waiting?.end(0);
    return this.#context.launch(line);
  }
}

async function readText(stream: Readable, take: (text: string) => void): Promise<void> {
  for await (const text of stream.setEncoding("utf8")) {
    take(text);
    // A flood waits in the pipe while other requests are answered.
    await setImmediate();
  }
}
