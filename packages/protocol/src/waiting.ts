import type { AgentSnapshot } from "./shapes/agent.js";
import type { PermissionRequest } from "./shapes/permission.js";

/** An unanswered request, and who asks. */
export interface Waiting {
  agentId: string;
  request: PermissionRequest;
}

export function waitingIn(agents: readonly AgentSnapshot[]): Waiting[] {
  return agents.flatMap(({ id, pendingPermissions }) =>
    pendingPermissions.map((request) => ({ agentId: id, request })),
  );
}

/** The requests of one agent, and then those of the agents that it started, at any depth. */
export function waitingUnder(agents: readonly AgentSnapshot[], agentId: string): Waiting[] {
  const children = agents.filter(({ parentAgentId }) => parentAgentId === agentId);
  return [
    ...waitingIn(agents.filter(({ id }) => id === agentId)),
    ...children.flatMap(({ id }) => waitingUnder(agents, id)),
  ];
}
