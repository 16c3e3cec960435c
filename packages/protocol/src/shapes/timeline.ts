import * as z from "zod";
import { Id, Timestamp } from "./common.js";
import { PermissionRequest, PermissionResponse } from "./permission.js";

export const Usage = z.object({
  inputTokens: z.number().optional(),
  cachedInputTokens: z.number().optional(),
  outputTokens: z.number().optional(),
  costUsd: z.number().optional(),
});
export type Usage = z.infer<typeof Usage>;

export const TimelineItem = z.discriminatedUnion("type", [
  z.object({ type: z.literal("user_message"), text: z.string(), messageId: z.string().optional() }),
  z.object({ type: z.literal("assistant_message"), text: z.string().describe("A fragment") }),
  z.object({ type: z.literal("reasoning"), text: z.string().describe("A fragment") }),
  z.object({
    type: z.literal("tool_call"),
    callId: z.string().describe("A later item with the same id updates this one"),
    tool: z.string(),
    status: z.enum(["running", "completed", "failed", "canceled"]),
    title: z.string().optional().describe("One line for people: the command, or the file"),
    input: z.unknown().optional(),
    output: z.unknown().optional(),
  }),
  z.object({
    type: z.literal("todo"),
    items: z.array(z.object({ text: z.string(), status: z.enum(["pending", "in_progress", "completed"]) })),
  }),
  z.object({ type: z.literal("error"), message: z.string() }),
]);
export type TimelineItem = z.infer<typeof TimelineItem>;

const InTurn = z.object({ turnId: z.string() });

export const AgentStreamEvent = z.discriminatedUnion("type", [
  InTurn.extend({ type: z.literal("turn_started") }),
  InTurn.extend({ type: z.literal("turn_completed"), usage: Usage.optional() }),
  InTurn.extend({ type: z.literal("turn_failed"), error: z.string() }),
  InTurn.extend({ type: z.literal("turn_canceled") }),
  InTurn.extend({ type: z.literal("timeline"), item: TimelineItem }),
  InTurn.extend({ type: z.literal("permission_requested"), request: PermissionRequest }),
  InTurn.extend({
    type: z.literal("permission_resolved"),
    requestId: z.string(),
    resolution: PermissionResponse,
  }),
]);
export type AgentStreamEvent = z.infer<typeof AgentStreamEvent>;

/** One line of an agent's log, and the payload of `agent_stream`. */
export const AgentStreamRecord = z.object({
  seq: z.int(),
  agentId: Id,
  timestamp: Timestamp,
  event: AgentStreamEvent,
});
export type AgentStreamRecord = z.infer<typeof AgentStreamRecord>;
