import * as z from "zod";
import { AgentConfig, AgentSnapshot, PersistedAgent, PersistenceHandle } from "../shapes/agent.js";
import { Count, Empty, Id, Image, PromptText } from "../shapes/common.js";
import { PermissionRequest, PermissionResponse } from "../shapes/permission.js";
import { AgentStreamRecord } from "../shapes/timeline.js";
import type { OperationTable } from "./operation.js";

const OneAgent = z.object({ agentId: Id });
const Filter = z.object({ provider: z.string().optional(), limit: Count.optional() });
const START_ERRORS = [
  "UNKNOWN_PROVIDER",
  "AGENT_NOT_INSTALLED",
  "AGENT_NOT_LOGGED_IN",
  "AGENT_FAILED",
  "UNKNOWN_MODE",
  "BAD_CWD",
  "UNTRUSTED_CONFIG",
] as const;

export const agentOperations = {
  createAgent: {
    summary: "Starts a conversation with a provider.",
    message: "create_agent_request",
    input: z.object({
      config: AgentConfig,
      initialPrompt: PromptText.optional().describe("A blank one counts as none"),
      requestId: z.string().optional(),
    }),
    output: AgentSnapshot,
    errors: [...START_ERRORS, "AGENT_LIMIT"],
    access: ["panel", "agent"],
  },
  sendMessage: {
    summary: "Accepts a message as the agent's next turn.",
    message: "send_agent_message",
    input: OneAgent.extend({
      text: PromptText.describe("It may be blank beside an image"),
      messageId: z.string().max(200).optional().describe("A repeat is ignored"),
      images: z.array(Image).optional(),
      whenBusy: z.enum(["queue", "interrupt"]).default("queue"),
    }).refine(({ text, images = [] }) => text.trim() !== "" || images.length > 0, {
      path: ["text"],
      message: "Expected some words, or an image",
    }),
    output: z.object({ turnId: z.string() }),
    errors: ["AGENT_NOT_FOUND", "AGENT_IN_RUN", "AGENT_LIMIT", "TOO_LARGE"],
    access: ["panel", "agent"],
  },
  cancelAgent: {
    summary: "Ends the turn at work and drops the queued messages. It answers once the work has stopped.",
    message: "cancel_agent_request",
    input: OneAgent,
    output: AgentSnapshot,
    errors: ["AGENT_NOT_FOUND"],
    access: ["panel", "agent"],
  },
  deleteAgent: {
    summary: "Closes an agent and its descendants. Without `purge` it can be resumed.",
    message: "delete_agent_request",
    input: OneAgent.extend({ purge: z.boolean().optional() }),
    output: Empty,
    errors: ["AGENT_NOT_FOUND", "AGENT_IN_RUN"],
    access: ["panel", "agent"],
  },
  setAgentMode: {
    summary: "Changes what the agent may do without asking.",
    message: "set_agent_mode",
    input: OneAgent.extend({ modeId: z.string() }),
    output: AgentSnapshot,
    errors: ["AGENT_NOT_FOUND", "UNKNOWN_MODE", "AGENT_FAILED"],
    access: ["panel", "agent"],
  },
  respondToPermission: {
    summary: "Answers a permission request or a question.",
    message: "agent_permission_response",
    input: OneAgent.extend({ requestId: z.string(), response: PermissionResponse }),
    output: Empty,
    errors: ["AGENT_NOT_FOUND", "PERMISSION_NOT_FOUND"],
    access: ["panel", "agent"],
  },
  listAgents: {
    summary: "Lists the agents that are not closed, newest first.",
    message: "list_agents_request",
    input: Filter,
    output: z.object({ agents: z.array(AgentSnapshot) }),
    errors: [],
    access: ["panel", "agent"],
  },
  getAgent: {
    summary: "Reads an agent's snapshot.",
    message: "get_agent_request",
    input: OneAgent,
    output: AgentSnapshot,
    errors: ["AGENT_NOT_FOUND"],
    access: ["panel", "agent"],
  },
  listPersistedAgents: {
    summary: "Lists the stored conversations, last active first.",
    message: "list_persisted_agents_request",
    input: Filter,
    output: z.object({ agents: z.array(PersistedAgent) }),
    errors: [],
    access: ["panel"],
  },
  resumeAgent: {
    summary: "Opens a stored conversation again, with its history.",
    message: "resume_agent_request",
    input: z.object({
      handle: PersistenceHandle,
      overrides: AgentConfig.omit({ provider: true }).partial().optional(),
    }),
    output: AgentSnapshot,
    errors: ["HANDLE_NOT_FOUND", "AGENT_IN_RUN", ...START_ERRORS],
    access: ["panel"],
  },
  waitForAgent: {
    summary: "Answers when every accepted message has been dealt with, or when a permission is pending.",
    message: "wait_for_agent_request",
    input: OneAgent.extend({ until: z.enum(["idle", "permission", "either"]) }),
    output: z.object({
      agent: AgentSnapshot,
      permission: PermissionRequest.optional(),
      lastMessage: z.string().optional().describe("The end of its last turn's answer"),
    }),
    errors: ["AGENT_NOT_FOUND", "NO_PERMISSION_ASKED"],
    access: ["panel", "agent"],
  },
  fetchTimeline: {
    summary: "Reads an agent's events, a page at a time.",
    message: "fetch_timeline_request",
    input: OneAgent.extend({
      after: Count.default(0),
      last: Count.optional().describe("Start no further back than this many events from the end"),
    }),
    output: z.object({ events: z.array(AgentStreamRecord), hasMore: z.boolean() }),
    errors: ["AGENT_NOT_FOUND"],
    access: ["panel", "agent"],
  },
} as const satisfies OperationTable;
