import type { AgentStreamEvent } from "@clicksmith/protocol";
import type { AgentControl } from "./control.js";

/** Text comes in fragments of a few words, so this is a few long answers. */
const EVENTS = 5000;
const ENTRY_CHARS = 4000;

interface Entry {
  type: string;
  text: string;
}

/** The end of an agent's timeline, short enough for a model: fragments joined, and one entry for each tool call. */
export async function activityOf(control: AgentControl, agentId: string, limit: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  const calls = new Map<string, Entry>();
  for (let after = 0, hasMore = true; hasMore; ) {
    const page = await control.call("fetchTimeline", { agentId, after, last: EVENTS });
    for (const { seq, event } of page.events) {
      after = seq;
      const entry = entryOf(event);
      if (!entry) continue;
      const item = event.type === "timeline" ? event.item : undefined;
      const callKey = item?.type === "tool_call" && `${event.turnId} ${item.callId}`;
      const [call, last] = [callKey && calls.get(callKey), entries.at(-1)];
      if (call) call.text = entry.text;
      else if (last?.type === "assistant_message" && entry.type === last.type)
        last.text = shorten(last.text + entry.text);
      else {
        entries.push(entry);
        if (callKey) calls.set(callKey, entry);
      }
    }
    hasMore = page.hasMore;
  }
  return entries.slice(-limit);
}

function entryOf(event: AgentStreamEvent): Entry | undefined {
  const { type } = event.type === "timeline" ? event.item : event;
  const text = textOf(event);
  return text === undefined ? undefined : { type, text: shorten(text) };
}

function textOf(event: AgentStreamEvent): string | undefined {
  if (event.type === "turn_failed") return event.error;
  if (event.type === "turn_canceled") return "The turn was canceled.";
  if (event.type === "permission_requested") return event.request.title ?? event.request.name;
  if (event.type === "permission_resolved") return event.resolution.behavior;
  if (event.type !== "timeline") return undefined;
  const { item } = event;
  if (item.type === "tool_call") return `${item.tool}${item.title ? `: ${item.title}` : ""} (${item.status})`;
  if (item.type === "todo") return item.items.map(({ text, status }) => `${text} (${status})`).join("\n");
  if (item.type === "error") return item.message;
  return item.type === "reasoning" ? undefined : item.text;
}

function shorten(text: string): string {
  return text.length > ENTRY_CHARS ? `…${text.slice(-ENTRY_CHARS)}` : text;
}
