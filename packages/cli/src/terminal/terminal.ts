import { BusyIndicator } from "./activity.js";
import { paint, type Text, toJson } from "./text.js";

/** What a command has to say, for programs and for people. */
export interface Result {
  /** All that stdout gets with `--json`. */
  data: unknown;
  /** What stdout gets without it. */
  text?: Text;
  /** For stderr: advice, and what is not data. */
  note?: Text;
  /** Makes the exit status 1. */
  failed?: boolean;
}

type Stream = "stdout" | "stderr";

/** The one renderer. Data goes to stdout and progress to stderr. */
export class Terminal {
  readonly json: boolean;
  hasFailed = false;
  readonly #activity = new BusyIndicator();
  #label: string | undefined;
  /** The stream whose last line has no end yet. */
  #openLine: Stream | undefined;
  /** Set while a prompt has the screen. */
  #held: (() => void)[] | undefined;

  constructor(json: boolean) {
    this.json = json;
    // A reader such as `head` may leave early.
    process.stdout.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") this.note(`The output could not be written: ${error.message}`);
      process.exit(error.code === "EPIPE" ? 0 : 1);
    });
  }

  /** Somebody is there to answer a prompt. */
  get isInteractive(): boolean {
    return !this.json && process.stdin.isTTY === true && process.stderr.isTTY === true;
  }

  print({ data, text, note, failed = false }: Result): void {
    this.hasFailed ||= failed;
    if (this.json) return this.#write("stdout", `${toJson(data)}\n`);
    if (text) this.#line("stdout", text);
    if (note) this.note(note);
  }

  /** A line of progress. */
  note(text: Text): void {
    this.#line("stderr", text);
  }

  /** Text that may stop in the middle of a line. */
  write(stream: Stream, text: Text): void {
    const target = process[stream];
    this.#write(stream, paint(text, target.isTTY && target.hasColors()));
  }

  /** Exact bytes, for a stdout that is no terminal. */
  async pipe(chunks: AsyncIterable<Uint8Array>): Promise<void> {
    for await (const chunk of chunks) await new Promise((resolve) => process.stdout.write(chunk, resolve));
  }

  endLine(): void {
    if (this.#held) this.#held.push(() => this.endLine());
    else if (this.#openLine) this.#write(this.#openLine, "\n");
  }

  /** Shows `label` for as long as `work` takes, if that is long. */
  async busy<Value>(label: string, work: Promise<Value>): Promise<Value> {
    const outer = this.#label;
    this.#showActivity(label);
    try {
      return await work;
    } finally {
      this.#showActivity(outer);
    }
  }

  /** Leaves the screen to `prompt`. Other output waits until it has ended. */
  async exclusively<Value>(prompt: () => Promise<Value>): Promise<Value> {
    this.endLine();
    const held: (() => void)[] = [];
    this.#held = held;
    this.#activity.hide();
    try {
      return await prompt();
    } finally {
      this.#held = undefined;
      for (const write of held) write();
      this.#showActivity(this.#label);
    }
  }

  /** Resolves once the process may exit without losing output. */
  async flush(): Promise<void> {
    this.#showActivity(undefined);
    if (this.#openLine && process[this.#openLine].isTTY) this.endLine();
    await this.drained();
  }

  /** Resolves once a slow reader has taken what was written. */
  async drained(): Promise<void> {
    const streams = [process.stdout, process.stderr].filter((stream) => stream.writableLength > 0);
    await Promise.all(streams.map((stream) => new Promise((resolve) => stream.write("", resolve))));
  }

  #line(stream: Stream, text: Text): void {
    this.endLine();
    this.write(stream, [text, "\n"]);
  }

  #write(stream: Stream, painted: string): void {
    if (this.#held) return void this.#held.push(() => this.#write(stream, painted));
    if (!painted) return;
    this.#activity.hide();
    process[stream].write(painted);
    this.#openLine = painted.endsWith("\n") ? undefined : stream;
    this.#showActivity(this.#label);
  }

  #showActivity(label: string | undefined): void {
    this.#label = label;
    if (label && !this.#openLine && !this.#held) this.#activity.show(label);
    else this.#activity.hide();
  }
}
