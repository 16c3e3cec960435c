import { hasCode, type Input, type Output } from "@clicksmith/protocol";
import { useEffect, useState } from "preact/hooks";
import { daemon, onEvent, onOnline } from "../../daemon/connection.js";
import { oneAtATime } from "../../state/one-at-a-time.js";
import { Timeline, type TimelineBlock } from "../../state/timeline.js";

const REDRAW_MS = 40;
/** How many events are loaded at first. A long conversation has a hundred times as many. */
const TAIL = 1000;

/** The end of an agent's timeline, live. `loadEarlier` is set while its start is not loaded. */
export function useTimeline(agentId: string): { blocks: TimelineBlock[]; loadEarlier?: () => void } {
  const [isWhole, setWhole] = useState(false);
  const [{ timeline: drawn }, draw] = useState({ timeline: new Timeline() });

  useEffect(() => {
    const timeline = new Timeline();
    let isWanted = true;
    let timer: number | undefined;
    const redraw = (): void => {
      clearTimeout(timer);
      timer = undefined;
      if (isWanted) draw({ timeline });
    };
    const catchUp = oneAtATime(async () => {
      for (let hasMore = true; hasMore && isWanted; ) {
        const last = isWhole || timeline.seq > 0 ? undefined : TAIL;
        const page = await fetchPage({ agentId, after: timeline.seq, last });
        for (const record of page.events) timeline.add(record);
        hasMore = page.hasMore;
      }
      redraw();
    });
    const stopLoading = onOnline(catchUp);
    const stopListening = onEvent((event) => {
      if (event.type !== "agent_stream" || event.agentId !== agentId) return;
      if (event.seq > timeline.seq + 1) return void catchUp();
      timeline.add(event);
      timer ??= window.setTimeout(redraw, REDRAW_MS);
    });
    return () => {
      isWanted = false;
      stopLoading();
      stopListening();
      clearTimeout(timer);
    };
  }, [agentId, isWhole]);

  return { blocks: drawn.blocks, loadEarlier: drawn.firstSeq > 1 ? () => setWhole(true) : undefined };
}

async function fetchPage(input: Input<"fetchTimeline">): Promise<Output<"fetchTimeline">> {
  try {
    return await daemon().call("fetchTimeline", input);
  } catch (error) {
    // A run has its agent's id before that agent exists.
    if (hasCode(error, "AGENT_NOT_FOUND")) return { events: [], hasMore: false };
    throw error;
  }
}
