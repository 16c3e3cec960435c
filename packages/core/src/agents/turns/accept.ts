import { ClickSmithError, LIMITS } from "@clicksmith/protocol";
import { headOf } from "../../util/text.js";
import type { AgentRecord } from "../store/record.js";
import type { Turn } from "./turn.js";

const MAX_QUEUED = 100;
const REMEMBERED_IDS = 500;
const TITLE_CHARS = 80;

/** What changes in the record when `turn` joins the queue. Throws if the queue is full. */
export function accept(record: AgentRecord, queue: readonly Turn[], turn: Turn): Partial<AgentRecord> {
  const size = [...queue, turn].reduce((sum, each) => sum + sizeOf(each), 0);
  if (queue.length >= MAX_QUEUED || (queue.length > 0 && size > LIMITS.requestBytes)) {
    throw new ClickSmithError(
      "AGENT_LIMIT",
      `Agent ${record.id} has ${queue.length} messages waiting, and holds at most ${MAX_QUEUED}, or 16 MB. Wait for it, or cancel it.`,
    );
  }
  const { text = "", messageId } = turn.request.message ?? {};
  const known: AgentRecord["messageIds"] = messageId === undefined ? [] : [[messageId, turn.id]];
  return {
    title: record.title ?? (headOf(text.trim(), TITLE_CHARS).split(/[\r\n]/)[0] || undefined),
    messageIds: [...record.messageIds, ...known].slice(-REMEMBERED_IDS),
  };
}

export function queuedOf(queue: readonly Turn[]): AgentRecord["queued"] {
  return queue.flatMap(({ id, request }) => (request.message ? [{ turnId: id, ...request.message }] : []));
}

function sizeOf({ request }: Turn): number {
  if (!request.message || request.input instanceof Promise) return 0;
  return request.input.images.reduce((sum, { data }) => sum + data.length, request.input.text.length);
}
