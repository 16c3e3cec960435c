import type { SessionUpdate, ToolCallUpdate, ToolKind } from "@agentclientprotocol/sdk/unstable";
import { textOf } from "../shared/content.js";
import type { DriverItem, ToolCall, TurnTracker } from "../shared/turn-tracker.js";
import { mcpToolOf } from "./quirks.js";

const STATUS = {
  pending: "running",
  in_progress: "running",
  completed: "completed",
  failed: "failed",
} as const;

const NAMES: Partial<Record<ToolKind, string>> = {
  read: "Read",
  edit: "Edit",
  delete: "Delete",
  move: "Move",
  search: "Search",
  fetch: "WebFetch",
};

/** The timeline item that an update stands for, if any. */
export function itemOf(update: SessionUpdate, turns: TurnTracker): DriverItem | undefined {
  switch (update.sessionUpdate) {
    case "agent_message_chunk":
      return update.content.type === "text"
        ? { type: "assistant_message", text: update.content.text }
        : undefined;
    case "agent_thought_chunk":
      return update.content.type === "text" ? { type: "reasoning", text: update.content.text } : undefined;
    case "tool_call":
      return toolCallOf(update, turns.call(update.toolCallId));
    case "tool_call_update": {
      const known = turns.call(update.toolCallId);
      // More about a call that has ended must not make it run again.
      return known || update.status ? toolCallOf(update, known) : undefined;
    }
    case "plan":
      return {
        type: "todo",
        items: update.entries.map(({ content, status }) => ({ text: content, status })),
      };
    default:
      return undefined;
  }
}

/** An update holds only what changed, and an item holds the whole call. */
export function toolCallOf(update: ToolCallUpdate, known: ToolCall | undefined): ToolCall {
  const { status, content } = update;
  // Before a call runs, its content explains it and is no output.
  const parts = status === "pending" ? [] : (content ?? []);
  const text = textOf(parts.flatMap((part) => (part.type === "content" ? [part.content] : [])));
  return {
    type: "tool_call",
    callId: update.toolCallId,
    tool: nameOf(update, known),
    status: STATUS[status ?? "pending"],
    title: update.title ?? known?.title,
    input: update.rawInput ?? known?.input,
    output: text || (update.rawOutput ?? known?.output),
  };
}

/** Most agents give no name. For a tool of no known kind, the first title is the nearest thing to one. */
function nameOf(update: ToolCallUpdate, known: ToolCall | undefined): string {
  if (update.kind === "execute") return "Bash";
  const mcp = mcpToolOf(update);
  if (mcp) return `mcp__${mcp.server}__${mcp.tool}`;
  return known?.tool ?? update.name ?? NAMES[update.kind ?? "other"] ?? update.title ?? "Tool";
}
