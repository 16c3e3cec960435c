import { textOf } from "../shared/content.js";
import type { Problem } from "../shared/problems.js";
import type { ToolCall, TurnTracker } from "../shared/turn-tracker.js";
import type { CodexFileChange, CodexNotification, ThreadItem, TurnError } from "./messages.js";

/** Turns Codex's notifications into timeline items. */
export class CodexTimeline {
  readonly #turns: TurnTracker;
  /** The message whose text has come in fragments, and so is not shown again when it completes. */
  #streamedId: string | undefined;

  constructor(turns: TurnTracker) {
    this.#turns = turns;
  }

  read({ method, params }: CodexNotification): void {
    switch (method) {
      case "item/agentMessage/delta":
        this.#streamedId = params.itemId;
        return this.#turns.item({ type: "assistant_message", text: params.delta });
      case "item/reasoning/summaryTextDelta":
      case "item/reasoning/textDelta":
        return this.#turns.item({ type: "reasoning", text: params.delta });
      case "item/reasoning/summaryPartAdded":
        return params.summaryIndex > 0 ? this.#turns.item({ type: "reasoning", text: "\n\n" }) : undefined;
      case "item/started":
      case "item/completed":
        return params.item && this.#item(params.item, method === "item/completed");
      case "turn/plan/updated":
        return this.#turns.item({
          type: "todo",
          items: params.plan.map(({ step, status }) => ({
            text: step,
            status: status === "inProgress" ? "in_progress" : status,
          })),
        });
      case "error":
        return params.willRetry ? this.#turns.retrying(problemOf(params.error)) : undefined;
    }
  }

  #item(item: ThreadItem, over: boolean): void {
    if (item.type === "agentMessage" && over && item.id !== this.#streamedId && item.text) {
      this.#turns.item({ type: "assistant_message", text: item.text });
    }
    const call = callOf(item);
    if (!call) return;
    const outcome = item.status === "failed" || item.status === "declined" ? "failed" : "completed";
    this.#turns.item({ type: "tool_call", callId: item.id, status: over ? outcome : "running", ...call });
  }
}

export function problemOf({ message, additionalDetails, codexErrorInfo: info }: TurnError): Problem {
  // While it retries, `message` is only a count of the attempts.
  const words = additionalDetails ?? message;
  // A proxy may refuse a WebSocket with any status, even 401. Codex then falls back to HTTP.
  if (/\burl: wss?:/.test(words)) return { message: words, kind: "unreachable" };
  if (typeof info === "string" || !info)
    return { message: words, kind: info === "unauthorized" ? "login" : undefined };
  const status = Object.values(info)[0]?.httpStatusCode;
  return { message: words, status, kind: status === null ? "unreachable" : undefined };
}

function callOf(item: ThreadItem): Pick<ToolCall, "tool" | "title" | "input" | "output"> | undefined {
  switch (item.type) {
    case "commandExecution": {
      const command = commandOf(item.command);
      return { tool: "Bash", title: command, input: { command }, output: item.aggregatedOutput ?? undefined };
    }
    case "fileChange": {
      const paths = item.changes.flatMap(pathsOf);
      return { tool: "Edit", title: paths.join(", "), input: { paths, changes: item.changes } };
    }
    case "mcpToolCall": {
      const output = item.error?.message ?? (item.result ? textOf(item.result.content) : undefined);
      return { tool: `mcp__${item.server}__${item.tool}`, input: item.arguments, output };
    }
    case "webSearch":
      return { tool: "WebSearch", title: item.query };
    case "imageView":
      return { tool: "Read", title: item.path };
    case "collabAgentToolCall":
      return { tool: item.tool, input: { prompt: item.prompt } };
    default:
      return undefined;
  }
}

/** Codex reports `/bin/bash -lc 'npm test'`. Where its quoting is plain, the user sees `npm test`. */
export function commandOf(line: string): string {
  const match = /^(?:\/usr)?\/bin\/(?:ba|z)?sh -l?c (?:'([^']*)'|"([^"\\$`]*)"|([\w./-]+))$/.exec(line);
  return match?.[1] ?? match?.[2] ?? match?.[3] ?? line;
}

function pathsOf({ path, kind }: CodexFileChange): string[] {
  return kind.move_path ? [path, kind.move_path] : [path];
}
