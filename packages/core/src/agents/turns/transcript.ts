import { LIMITS, type TimelineItem } from "@clicksmith/protocol";
import { headOf, TextTail } from "../../util/text.js";
import type { TurnLog } from "./turn-log.js";

const FRAGMENT_CHARS = 64 * 1024;
const TOOL_VALUE_CHARS = 256 * 1024;

type ToolCall = Extract<TimelineItem, { type: "tool_call" }>;

/** Puts what an agent says in one turn on its timeline, in events that any reader can take. */
export class Transcript {
  readonly #log: TurnLog;
  readonly #lastMessage = new TextTail(LIMITS.planBytes);
  readonly #runningTools = new Map<string, Pick<ToolCall, "callId" | "tool" | "title">>();
  readonly #isInRun: boolean;
  readonly #limit: number;
  #chars = 0;
  #isAfterTool = false;

  constructor(log: TurnLog, isInRun: boolean, turnChars: number) {
    this.#log = log;
    this.#isInRun = isInRun;
    this.#limit = isInRun ? LIMITS.planBytes : turnChars;
  }

  get hasRunningTools(): boolean {
    return this.#runningTools.size > 0;
  }

  /** The last text that no tool call interrupts. */
  get lastMessage(): string {
    return this.#lastMessage.toString();
  }

  add(item: TimelineItem): void {
    if (item.type === "tool_call") this.#addToolCall(item);
    else if (item.type === "assistant_message" || item.type === "reasoning")
      this.#addText(item.type, item.text);
    else this.#log.item(item);
  }

  /** No tool call outlives its turn. */
  close(): void {
    for (const call of this.#runningTools.values())
      this.#log.item({ type: "tool_call", ...call, status: "canceled" });
    this.#runningTools.clear();
  }

  #addToolCall(call: ToolCall): void {
    const { callId, tool, title, status } = call;
    // The late result of a call does not split the text that follows it.
    if (!this.#runningTools.has(callId)) this.#isAfterTool = true;
    if (status === "running") this.#runningTools.set(callId, { callId, tool, title });
    else this.#runningTools.delete(callId);
    this.#log.item({ ...call, input: clip(call.input), output: clip(call.output) });
  }

  #addText(type: "assistant_message" | "reasoning", text: string): void {
    if (type === "assistant_message" && text !== "") {
      if (this.#isAfterTool) this.#lastMessage.clear();
      this.#isAfterTool = false;
      this.#lastMessage.add(text);
    }
    for (let rest = text; rest !== "" && this.#chars <= this.#limit; ) {
      const fragment = headOf(rest, FRAGMENT_CHARS);
      rest = rest.slice(fragment.length);
      this.#chars += fragment.length;
      this.#log.item({ type, text: fragment });
      if (this.#chars <= this.#limit) continue;
      if (!this.#isInRun) throw new Error("The agent wrote more than 1 GB in one turn, and was stopped.");
      this.#log.item({ type: "assistant_message", text: "\n[The rest is in the run's log.]\n" });
    }
  }
}

function clip(value: unknown): unknown {
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  if (text.length <= TOOL_VALUE_CHARS) return value;
  return `${headOf(text, TOOL_VALUE_CHARS)}\n[Cut here; ${text.length} characters in all.]`;
}
