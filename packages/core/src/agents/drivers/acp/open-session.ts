import {
  type AgentCapabilities,
  type ClientContext,
  type McpServer,
  type NewSessionResponse,
  PROTOCOL_VERSION,
  RequestError,
} from "@agentclientprotocol/sdk/unstable";
import { ClickSmithError } from "@clicksmith/protocol";
import type { DriverContext } from "../driver.js";
import { lostConversation } from "../shared/problems.js";
import type { TurnTracker } from "../shared/turn-tracker.js";
import type { Announced } from "./settings.js";

export const AUTH_REQUIRED = -32000;

export interface Opened {
  sessionId: string;
  announced: Announced;
  capabilities: AgentCapabilities;
  agentName: string | undefined;
}

/** Continues the session that `context` names, or starts one. */
export async function openSession(
  context: DriverContext,
  agent: ClientContext,
  turns: TurnTracker,
): Promise<Opened> {
  const {
    protocolVersion,
    agentInfo,
    agentCapabilities: capabilities = {},
  } = await agent.request("initialize", {
    protocolVersion: PROTOCOL_VERSION,
    clientCapabilities: { elicitation: { form: {} } },
  });
  if (protocolVersion !== PROTOCOL_VERSION) {
    throw new ClickSmithError(
      "AGENT_FAILED",
      `${context.provider.label} speaks ACP version ${protocolVersion}, and ClickSmith speaks ${PROTOCOL_VERSION}. Update the older of the two.`,
    );
  }

  const params = { cwd: context.cwd, mcpServers: mcpServersOf(context, capabilities, turns) };
  const about = { capabilities, agentName: agentInfo?.name };
  const sessionId = context.resumeId;
  if (sessionId === undefined) {
    const announced = await agent.request<NewSessionResponse>("session/new", params);
    return { sessionId: announced.sessionId, announced, ...about };
  }
  const resumes = capabilities.sessionCapabilities?.resume;
  if (!resumes && !capabilities.loadSession) throw lostConversation(context.provider);
  try {
    const method = resumes ? "session/resume" : "session/load";
    const announced = await agent.request<Announced | null>(method, { ...params, sessionId });
    return { sessionId, announced: announced ?? {}, ...about };
  } catch (error) {
    // Agents have no common code for a session that they have lost.
    throw error instanceof RequestError && error.code !== AUTH_REQUIRED
      ? lostConversation(context.provider)
      : error;
  }
}

function mcpServersOf(
  { mcpServers, provider }: DriverContext,
  capabilities: AgentCapabilities,
  turns: TurnTracker,
): McpServer[] {
  return Object.entries(mcpServers).flatMap(([name, server]): McpServer | [] => {
    if ("command" in server) {
      return { name, command: server.command, args: server.args ?? [], env: pairs(server.env) };
    }
    const { type = "http", url, headers } = server;
    if (capabilities.mcpCapabilities?.[type]) return { type, name, url, headers: pairs(headers) };
    turns.mcpFailed(name, `${provider.label} takes no server over ${type}, only one with a "command".`);
    return [];
  });
}

function pairs(record: Record<string, string> = {}): { name: string; value: string }[] {
  return Object.entries(record).map(([name, value]) => ({ name, value }));
}
