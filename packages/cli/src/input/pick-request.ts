import { ClickSmithError, type DaemonClient } from "@clicksmith/client";
import type { Waiting } from "@clicksmith/protocol";
import { AGENT_HELP, pick, pickAgent } from "./pick.js";

export const REQUEST_ARGUMENTS = {
  "<agent>": AGENT_HELP,
  "[request]": "The request's id (default: the only one that waits)",
};

export async function pickRequest(
  client: DaemonClient,
  agentPrefix: string,
  prefix: string | undefined,
): Promise<Waiting> {
  const { id: agentId } = await pickAgent(client, agentPrefix);
  const { pendingPermissions } = await client.getAgent(agentId);
  const ids = pendingPermissions.map(({ id }) => id);
  if (prefix === undefined && ids.length > 1) {
    throw new ClickSmithError(
      "BAD_REQUEST",
      `Agent ${agentId} has several requests. Name one of ${ids.join(", ")}.`,
    );
  }
  // An id is taken whole: request 1 may have been answered, and 12 is another.
  const candidates = pendingPermissions.filter(({ id }) => prefix === undefined || id === prefix);
  const kind = { noun: "waiting request", code: "PERMISSION_NOT_FOUND", listing: "agent ls" } as const;
  return { agentId, request: pick(candidates, ({ id }) => id, prefix, kind) };
}
