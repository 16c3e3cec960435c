import {
  type AgentSnapshot,
  Choice,
  Id,
  McpServerConfig,
  PermissionRequest,
  type PersistedAgent,
  type PersistenceHandle,
  Usage,
} from "@clicksmith/protocol";
import * as z from "zod";

/** A conversation's `agent.json`. */
export const AgentRecord = z.object({
  id: Id,
  provider: z.string(),
  cwd: z.string(),
  title: z.string().optional(),
  /** The model that was asked for. With none, the provider chooses at each start. */
  model: z.string().optional(),
  announcedModel: z.string().optional(),
  models: z.array(Choice).optional(),
  modeId: z.string().optional(),
  modes: z.array(Choice),
  mcpServers: z.record(z.string(), McpServerConfig),
  /** The names under which it reaches this daemon's /mcp/agents. Address and credential are new at each start. */
  controlServers: z.array(z.string()),
  /** The vendor's id of the session. */
  resumeId: z.string().optional(),
  /** The agents that started it, its parent first. */
  ancestors: z.array(Id),
  runId: Id.optional(),
  /** A run's agent or one of its descendants, which cannot outlive the sandbox. */
  sandboxed: z.boolean(),
  grants: z.array(z.string()),
  /** The latest `messageId`s, each with its turn's id. */
  messageIds: z.array(z.tuple([z.string(), z.string()])),
  queued: z.array(z.object({ turnId: z.string(), text: z.string(), messageId: z.string().optional() })),
  pendingPermissions: z.array(PermissionRequest),
  createdAt: z.string(),
  updatedAt: z.string(),
  lastUsage: Usage.optional(),
  lastError: z.string().optional(),
  lastMessage: z.string().optional(),
});
export type AgentRecord = z.infer<typeof AgentRecord>;

export function newRecord(
  fields: Pick<AgentRecord, "id" | "provider" | "cwd"> & Partial<AgentRecord>,
): AgentRecord {
  const now = new Date().toISOString();
  return {
    modes: [],
    mcpServers: {},
    controlServers: [],
    ancestors: [],
    sandboxed: false,
    grants: [],
    messageIds: [],
    queued: [],
    pendingPermissions: [],
    createdAt: now,
    updatedAt: now,
    ...fields,
  };
}

export function snapshotOf(record: AgentRecord, status: AgentSnapshot["status"]): AgentSnapshot {
  return {
    id: record.id,
    provider: record.provider,
    cwd: record.cwd,
    title: record.title ?? null,
    model: record.model ?? record.announcedModel ?? null,
    status,
    currentModeId: record.modeId ?? null,
    availableModes: record.modes,
    availableModels: record.models,
    pendingPermissions: record.pendingPermissions,
    persistence: handleOf(record),
    createdAt: record.createdAt,
    updatedAt: record.updatedAt,
    lastUsage: record.lastUsage,
    lastError: record.lastError,
    parentAgentId: record.ancestors[0],
    runId: record.runId,
  };
}

export function persistedOf(record: AgentRecord): PersistedAgent {
  const { id, provider, cwd, title = null, updatedAt } = record;
  return { id, provider, title, cwd, lastActivityAt: updatedAt, persistence: handleOf(record) };
}

// The vendor's own id changes during a conversation, so the handle holds ours.
function handleOf({ provider, id }: AgentRecord): PersistenceHandle {
  return { provider, sessionId: id };
}
