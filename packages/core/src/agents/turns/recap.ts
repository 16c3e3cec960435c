import type { AgentStreamRecord } from "@clicksmith/protocol";
import type { EventLog } from "../../storage/event-log.js";
import { TextTail } from "../../util/text.js";

const EVENTS = 5000;
const PAGE_BYTES = 4 * 1024 * 1024;
const CHARS = 32 * 1024;

/** What was said before a turn, for a provider whose own session is gone. Empty for a first turn. */
export function recapBefore(log: EventLog<AgentStreamRecord>, turnId: string): string {
  const recap = new TextTail(CHARS);
  let speaker = "";
  let after = Math.max(0, log.lastSeq - EVENTS);
  for (let hasMore = true; hasMore; ) {
    const page = log.read(after, PAGE_BYTES);
    for (const { seq, event: record } of page.entries) {
      const { event } = record;
      after = seq;
      if (event.turnId === turnId) continue;
      if (event.type === "turn_canceled") recap.add("\n[The user canceled this turn.]");
      if (event.type !== "timeline") continue;
      const { item } = event;
      if (item.type === "user_message") recap.add(`\n\nUser: ${item.text}`);
      else if (item.type === "assistant_message")
        recap.add(speaker === item.type ? item.text : `\n\nYou: ${item.text}`);
      speaker = item.type;
    }
    hasMore = page.hasMore;
  }
  const text = recap.toString().trim();
  if (text === "") return "";
  return `This conversation began in an earlier session. Here is its end, as context only:\n<earlier>\n${text}\n</earlier>\n\n`;
}
