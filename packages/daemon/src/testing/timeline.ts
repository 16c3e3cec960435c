import type { AgentStreamRecord } from "@clicksmith/protocol";

/** What the agent said in the last turn of a timeline, with its fragments joined. */
export function replyOf(timeline: readonly AgentStreamRecord[]): string {
  const turnId = timeline.at(-1)?.event.turnId;
  return timeline
    .map(({ event }) =>
      event.turnId === turnId && event.type === "timeline" && event.item.type === "assistant_message"
        ? event.item.text
        : "",
    )
    .join("");
}
