import path from "node:path";
import type { AgentStreamEvent, TimelineItem } from "@clicksmith/protocol";
import { indent, oneLine, uncolored } from "../terminal/layout.js";
import type { Terminal } from "../terminal/terminal.js";
import { bold, cyan, dim, green, lines, red, type Text } from "../terminal/text.js";

type ToolCall = Extract<TimelineItem, { type: "tool_call" }>;

export interface TimelineOptions {
  /** Where the agent's words go, and where the rest does. */
  words: "stdout" | "stderr";
  steps: "stdout" | "stderr";
  /** Also show the user's messages and why a turn failed, which a command that has just sent one tells by itself. */
  isHistory?: boolean;
  /** Left out of the paths in steps. */
  folder?: string;
}

const TODO_MARK = { pending: dim("○"), in_progress: cyan("◐"), completed: green("●") };

/** Shows an agent's events as they come: its words as they are, and a line for each step. */
export class TimelinePrinter {
  readonly #terminal: Terminal;
  readonly #options: TimelineOptions;
  /** The titles of the calls at work, which a later update may leave out. */
  readonly #calls = new Map<string, Text>();
  #lastKind: string | undefined;

  constructor(terminal: Terminal, options: TimelineOptions) {
    this.#terminal = terminal;
    this.#options = options;
  }

  add(event: AgentStreamEvent): void {
    if (event.type === "timeline") this.#addItem(event.item);
    else if (event.type === "turn_completed") this.#terminal.endLine();
    else if (event.type === "permission_resolved") {
      const { resolution } = event;
      const allowed = "answers" in resolution && resolution.answers ? "  Answered" : "  Allowed";
      this.#step(dim(resolution.behavior === "allow" ? allowed : "  Denied"));
    } else if (this.#options.isHistory) {
      if (event.type === "turn_failed") this.#step(red("✗ ", event.error));
      if (event.type === "turn_canceled") this.#step(dim("Canceled"));
    }
  }

  addStderr(chunk: string): void {
    this.#fragment("stderr", this.#options.steps, dim(uncolored(chunk)));
  }

  #addItem(item: TimelineItem): void {
    switch (item.type) {
      case "assistant_message":
        return this.#fragment("words", this.#options.words, uncolored(item.text));
      case "reasoning":
        return this.#fragment("reasoning", this.#options.steps, dim(item.text));
      case "tool_call":
        return this.#addCall(item);
      case "todo":
        return this.#step(
          lines(...item.items.map(({ text, status }) => ["  ", TODO_MARK[status], " ", oneLine(text)])),
        );
      case "error":
        return this.#step(red("! ", item.message));
      case "user_message":
        if (this.#options.isHistory) this.#step([this.#lastKind && "\n", bold(indent(item.text, "> "))]);
    }
  }

  #addCall({ callId, tool, title, status, output }: ToolCall): void {
    const known = this.#calls.get(callId);
    const { folder } = this.#options;
    const short = folder ? title?.replaceAll(folder + path.sep, "") : title;
    const name = known ?? [bold(oneLine(tool)), short && short !== tool && [" ", oneLine(short, 100)]];
    if (!known) this.#step([cyan("▸ "), name]);
    if (status === "running") this.#calls.set(callId, name);
    else this.#calls.delete(callId);
    if (status !== "failed") return;
    this.#step([
      "  ",
      red("✗ "),
      name,
      typeof output === "string" && dim(": ", oneLine(uncolored(output), 100)),
    ]);
  }

  #step(text: Text): void {
    this.#terminal.endLine();
    this.#fragment("step", this.#options.steps, [text, "\n"]);
  }

  #fragment(kind: string, stream: "stdout" | "stderr", text: Text): void {
    if (kind !== this.#lastKind) this.#terminal.endLine();
    this.#lastKind = kind;
    this.#terminal.write(stream, text);
  }
}
