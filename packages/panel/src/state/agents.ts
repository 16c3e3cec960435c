import type { AgentSnapshot, PersistedAgent } from "@clicksmith/protocol";
import { signal } from "@preact/signals";
import { daemon, onEvent } from "../daemon/connection.js";
import { oneAtATime } from "./one-at-a-time.js";

/** The agents that are not closed. Each new socket starts with all of them. */
export const agents = signal<AgentSnapshot[]>([]);
export const storedAgents = signal<PersistedAgent[]>([]);

export const loadStoredAgents = oneAtATime(async () => {
  storedAgents.value = await daemon().listPersistedAgents({ limit: 200 });
});

onEvent((event) => {
  if (event.type === "session_state") agents.value = event.agents;
  if (event.type !== "agent_state" && event.type !== "agent_deleted") return;
  const others = agents.value.filter(({ id }) => id !== event.agentId);
  const isOpen = event.type === "agent_state" && event.payload.status !== "closed";
  agents.value = isOpen ? [event.payload, ...others] : others;
  if (!isOpen) void loadStoredAgents();
});
