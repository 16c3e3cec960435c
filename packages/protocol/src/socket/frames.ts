import * as z from "zod";
import type { ErrorCode } from "../errors.js";
import { AgentSnapshot } from "../shapes/agent.js";
import { Id } from "../shapes/common.js";
import { PermissionRequest, PermissionResponse } from "../shapes/permission.js";
import { Preview } from "../shapes/preview.js";
import { AgentStreamRecord } from "../shapes/timeline.js";
import { RunEvent, SessionEvent } from "./run-events.js";

const FrameId = z.union([z.string(), z.number()]);
const Failure = z.object({ error: z.string(), code: z.string() as z.ZodType<ErrorCode> });

export const SubscribeFrame = z.object({
  type: z.literal("subscribe"),
  runId: Id.optional(),
  sessionId: Id.optional(),
  agentId: Id.optional(),
  all: z.boolean().optional().describe("Catch up without narrowing"),
  after: z
    .record(Id, z.int().nonnegative())
    .optional()
    .describe("The last `seq` seen, by run, session or agent id"),
  since: z.iso
    .datetime()
    .optional()
    .describe("With `all`: also replay, from this time on, what `after` does not name"),
});
export type SubscribeFrame = z.infer<typeof SubscribeFrame>;

export const ClientFrame = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ping") }),
  SubscribeFrame,
  z.object({
    type: z.literal("session"),
    id: FrameId.optional(),
    message: z.looseObject({ type: z.string() }),
  }),
]);
export type ClientFrame = z.infer<typeof ClientFrame>;

export const SessionOutboundMessage = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("session_state"),
    payload: z.object({ agents: z.array(AgentSnapshot), protocolVersion: z.int() }),
  }),
  z.object({ type: z.literal("agent_state"), payload: AgentSnapshot }),
  z.object({ type: z.literal("agent_stream"), payload: AgentStreamRecord }),
  z.object({
    type: z.literal("agent_permission_request"),
    payload: z.object({ agentId: Id, request: PermissionRequest }),
  }),
  z.object({
    type: z.literal("agent_permission_resolved"),
    payload: z.object({ agentId: Id, requestId: z.string(), resolution: PermissionResponse }),
  }),
  z.object({ type: z.literal("agent_deleted"), payload: z.object({ agentId: Id }) }),
  z.object({
    type: z.literal("status"),
    payload: z.looseObject({ status: z.string(), message: z.string().optional() }),
  }),
]);
export type SessionOutboundMessage = z.infer<typeof SessionOutboundMessage>;

/** Not logged: a preview ends with its daemon. */
export const PreviewChanged = z.object({ type: z.literal("preview-changed"), preview: Preview.nullable() });
export type PreviewChanged = z.infer<typeof PreviewChanged>;

/** A provider has announced other models. `listProviders` has them. Not logged. */
export const ProvidersChanged = z.object({ type: z.literal("providers-changed") });
export type ProvidersChanged = z.infer<typeof ProvidersChanged>;

/** For dev servers alone: an apply or a revert has written the user's files. Not logged. */
export const FilesChanged = z.object({ type: z.literal("files-changed") });
export type FilesChanged = z.infer<typeof FilesChanged>;

export const DaemonFrame = z.union([
  z.object({ type: z.literal("pong") }),
  z.object({ type: z.literal("subscribed") }),
  Failure.extend({ type: z.literal("error") }),
  z.object({
    type: z.literal("reply"),
    id: FrameId,
    result: z.unknown().optional(),
    error: Failure.optional(),
  }),
  z.object({ type: z.literal("session"), message: SessionOutboundMessage }),
  FilesChanged,
  PreviewChanged,
  ProvidersChanged,
  SessionEvent,
  RunEvent,
]);
export type DaemonFrame = z.infer<typeof DaemonFrame>;
