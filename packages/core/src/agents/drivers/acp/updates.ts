import type { SessionUpdate, ToolCallUpdate } from "@agentclientprotocol/sdk/unstable";
import type { Item, ToolCall, Turns } from "../shared/turns.js";

const STATUS = {
  pending: "running",
  in_progress: "running",
  completed: "completed",
  failed: "failed",
} as const;

/** The timeline item that an update stands for, if any. */
export function itemOf(update: SessionUpdate, turns: Turns): Item | undefined {
  switch (update.sessionUpdate) {
    case "agent_message_chunk":
      return update.content.type === "text"
        ? { type: "assistant_message", text: update.content.text }
        : undefined;
    case "agent_thought_chunk":
      return update.content.type === "text" ? { type: "reasoning", text: update.content.text } : undefined;
    case "tool_call":
    case "tool_call_update":
      return toolCallOf(update, turns.call(update.toolCallId));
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
  const texts = (update.content ?? []).flatMap((part) =>
    part.type === "content" && part.content.type === "text" ? [part.content.text] : [],
  );
  return {
    type: "tool_call",
    callId: update.toolCallId,
    tool: update.kind === "execute" ? "Bash" : (known?.tool ?? update.name ?? update.kind ?? "other"),
    status: STATUS[update.status ?? "pending"],
    title: update.title ?? known?.title,
    input: update.rawInput ?? known?.input,
    output: texts.length > 0 ? texts.join("\n") : (update.rawOutput ?? known?.output),
  };
}
