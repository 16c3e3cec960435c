import { stripVTControlCharacters } from "node:util";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import type * as z from "zod";
import type { Launched } from "../../../process/types.js";
import { deferred } from "../../../util/async.js";
import type { DriverContext } from "../driver.js";
import { BrokenOutput, jsonLines } from "./json-lines.js";
import { validate } from "./validate.js";

const TAIL_CHARS = 1000;
const REFUSED_WRITE = /EROFS|read-only file system|FileSystem\.writeFile/i;
const CONFINED_ADVICE =
  '\nIn a run it can write only its sandbox and its "stateDirs". Add that path to "stateDirs" in agents.config.json.';

/** A provider's process, which speaks one JSON object a line. */
export class JsonProcess {
  /** Once it is gone: why, in a sentence for the user. */
  readonly ended: Promise<string>;
  onStderr: ((chunk: string) => void) | undefined;
  readonly #context: DriverContext;
  readonly #launched: Launched;
  readonly #read = deferred<void>();
  #tail = "";
  #fault: string | undefined;

  static async start(
    context: DriverContext,
    options: Parameters<DriverContext["launch"]>[0],
  ): Promise<JsonProcess> {
    return new JsonProcess(context, await context.launch({ ...options, stdin: "pipe" }));
  }

  private constructor(context: DriverContext, launched: Launched) {
    this.#context = context;
    this.#launched = launched;
    // A write to a program that has died is reported by `ended`.
    launched.stdin?.on("error", () => {});
    launched.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      this.#log(chunk);
      this.onStderr?.(chunk);
    });
    // Its last lines may hold the result of the turn.
    this.ended = Promise.all([launched.exited, this.#read.promise]).then(([{ exitCode, signal }]) => {
      const what = this.#fault ?? (signal ? `was ended by ${signal}` : `exited with code ${exitCode}`);
      const lastOutput = stripVTControlCharacters(this.#tail).trim();
      const advice =
        context.sandbox?.confinement === "bubblewrap" && REFUSED_WRITE.test(lastOutput)
          ? CONFINED_ADVICE
          : "";
      return `${context.provider.label} ${what}${lastOutput ? `: ${lastOutput}` : "."}${advice}`;
    });
  }

  send(message: object): void {
    this.#launched.stdin?.write(`${JSON.stringify(message)}\n`);
  }

  /** What it prints. The program is ended when its output does, since nothing more can be learned of it. */
  async *messages<Message>(): AsyncGenerator<Message> {
    try {
      yield* jsonLines(this.#launched.stdout, (line) => this.#log(line)) as AsyncGenerator<Message>;
    } catch (error) {
      this.#fault ??=
        error instanceof BrokenOutput ? error.message : `could not be read (${messageOf(error)})`;
    } finally {
      this.#read.resolve();
      void this.#launched.end();
    }
  }

  /** Validates each message and hands it to `receive`. A bad one ends the program, and not the daemon. */
  async listen<Message>(
    schema: z.ZodType<Message | undefined>,
    receive: (message: Message) => void,
  ): Promise<void> {
    for await (const value of this.messages<unknown>()) {
      try {
        const message = validate(schema, value);
        if (message) receive(message);
      } catch (error) {
        void this.end(`sent a message of an unexpected shape (${messageOf(error)})`);
      }
    }
  }

  /** `why` continues a sentence that starts with the provider's name. */
  async end(why: string): Promise<void> {
    this.#fault ??= why;
    await this.#launched.end();
  }

  /** Waits for the handshake, and ends the program if that fails. */
  async ready<Result>(handshake: Promise<Result>): Promise<Result> {
    try {
      return await handshake;
    } catch (error) {
      await this.end("could not start");
      throw error instanceof ClickSmithError ? error : new ClickSmithError("AGENT_FAILED", messageOf(error));
    }
  }

  #log(chunk: string): void {
    this.#tail = (this.#tail + chunk).slice(-TAIL_CHARS);
    this.#context.emit({ type: "stderr", chunk });
  }
}
