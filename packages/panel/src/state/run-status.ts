import type { AgentSnapshot, PanelStatus, Run, RunStatus } from "@clicksmith/protocol";
import { waitingUnder } from "@clicksmith/protocol/lite";
import { agents } from "./agents.js";

export interface StatusLabel {
  label: string;
  tone: PanelStatus | "done";
}

const WAITING: StatusLabel = { label: "Needs you", tone: "waiting" };

const OF_RUN: Record<RunStatus, StatusLabel> = {
  pending: { label: "Queued", tone: "working" },
  running: { label: "Working", tone: "working" },
  "plan-ready": { label: "Ready", tone: "ready" },
  error: { label: "Failed", tone: "failed" },
  canceled: { label: "Canceled", tone: "idle" },
  interrupted: { label: "Interrupted", tone: "failed" },
  applying: { label: "Applying", tone: "working" },
  applied: { label: "Applied", tone: "done" },
  "apply-error": { label: "Not applied", tone: "failed" },
  reverted: { label: "Reverted", tone: "idle" },
  discarded: { label: "Discarded", tone: "idle" },
};

const OF_AGENT: Record<AgentSnapshot["status"], StatusLabel> = {
  idle: { label: "Idle", tone: "ready" },
  running: OF_RUN.running,
  error: OF_RUN.error,
  closed: { label: "Closed", tone: "idle" },
};

export function statusOfRun({ status, conversationId }: Run): StatusLabel {
  return status === "running" && waitingUnder(agents.value, conversationId).length > 0
    ? WAITING
    : OF_RUN[status];
}

/** A closed agent has no snapshot. */
export function statusOfAgent(agent: AgentSnapshot | undefined): StatusLabel {
  return agent && waitingUnder(agents.value, agent.id).length > 0
    ? WAITING
    : OF_AGENT[agent?.status ?? "closed"];
}
