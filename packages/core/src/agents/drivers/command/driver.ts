import fs from "node:fs";
import type { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { giveArguments, isWaiting } from "../../../process/confinement/late-arguments.js";
import { namedPaths } from "../../../process/named-paths.js";
import type { Launched } from "../../../process/types.js";
import { stampOf } from "../../../util/files.js";
import { tailOf } from "../../../util/text.js";
import type { Driver, DriverContext, DriverSession, TurnEnd, TurnInput } from "../driver.js";
import { commandLine } from "./command-line.js";
import { hasPlaceholder } from "./placeholders.js";

const CAUSE_CHARS = 2000;

/** A jail that is built, and waits for the next turn's arguments. */
interface Waiting {
  jail: Launched;
  /** The stamps, from before it was built, of the files that the provider's entry names. */
  shown: string;
}

/** Runs the program once for each turn. Its stdout is its answer. */
export const commandDriver: Driver = {
  start: async (context) => new CommandSession(context),
};

class CommandSession implements DriverSession {
  readonly ended = new Promise<never>(() => {});
  readonly #context: DriverContext;
  #running: Promise<Launched> | undefined;
  #waiting: Promise<Waiting | undefined> | undefined;

  constructor(context: DriverContext) {
    this.#context = context;
  }

  async warm(): Promise<void> {
    const { sandbox, provider } = this.#context;
    if (this.#running || !sandbox?.confined || Object.values(provider.env ?? {}).some(hasPlaceholder)) return;
    const building = this.#buildJail();
    // The turn then launches it for itself, and reports what is wrong.
    this.#waiting = building.catch(() => undefined);
    await building;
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

  async #buildJail(): Promise<Waiting | undefined> {
    const { provider } = this.#context;
    const shown = stampNamedPaths(provider);
    const jail = await this.#context.launch({ args: [], env: provider.env, waitsForArgs: true });
    void jail.exited.then(() => (this.#waiting = undefined));
    return (await isWaiting(jail)) ? { jail, shown } : jail.end(0).then(() => undefined);
  }

  async #launch(line: ReturnType<typeof commandLine>): Promise<Launched> {
    const waiting = await this.#waiting;
    this.#waiting = undefined;
    const fits = waiting?.shown === stampNamedPaths(this.#context.provider) && !line.readable?.length;
    if (fits && giveArguments(waiting.jail, line.args)) return waiting.jail;
    await waiting?.jail.end(0);
    return this.#context.launch(line);
  }
}

/** A jail may have mounted these one by one, and then keeps showing a file that an editor has replaced. */
function stampNamedPaths(provider: DriverContext["provider"]): string {
  return namedPaths(provider)
    .map((file) => stampOf(file, fs.statSync))
    .join();
}

async function readText(stream: Readable, take: (text: string) => void): Promise<void> {
  for await (const text of stream.setEncoding("utf8")) {
    take(text);
    // A flood waits in the pipe while other requests are answered.
    await setImmediate();
  }
}
