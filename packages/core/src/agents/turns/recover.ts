import { WITHDRAWN } from "@clicksmith/protocol";
import type { EventBus } from "../../storage/event-bus.js";
import type { AgentStore } from "../store/agent-store.js";
import { TurnLog } from "./turn-log.js";

export const DAEMON_STOPPED = {
  status: "failed",
  error: "The daemon stopped before this turn was done. Send another message to go on.",
} as const;

const ENDS = ["turn_completed", "turn_failed", "turn_canceled"];

/** Ends, in its log, each turn that an agent had accepted when its daemon was killed. */
export function recoverTurns(agentId: string, store: AgentStore, events: EventBus): void {
  const record = store.readOrSkip(agentId);
  const last = events.log("agent", agentId).last()?.event;
  const isOpen = last !== undefined && !ENDS.includes(last.type);
  if (isOpen) {
    const log = new TurnLog(events, agentId, last.turnId);
    for (const { id } of record?.pendingPermissions ?? []) {
      log.write({ type: "permission_resolved", requestId: id, resolution: WITHDRAWN });
    }
    log.end(DAEMON_STOPPED);
  }

  // The log is written first, so the record may still list turns that it has seen.
  const queued = record?.queued ?? [];
  const unstarted = queued.slice(queued.findIndex(({ turnId }) => turnId === last?.turnId) + 1);
  for (const message of unstarted) {
    const log = new TurnLog(events, agentId, message.turnId);
    log.begin(message);
    log.end(DAEMON_STOPPED);
  }

  const lastError = isOpen || unstarted.length > 0 ? DAEMON_STOPPED.error : record?.lastError;
  if (record) store.write({ ...record, queued: [], pendingPermissions: [], lastError });
  store.working.delete(agentId);
}
