import * as z from "zod";
import { Id, Timestamp } from "./common.js";
import { PermissionRequest } from "./permission.js";
import { Choice } from "./provider.js";
import { Usage } from "./timeline.js";

const Strings = z.record(z.string(), z.string());

export const McpServerConfig = z.union([
  z.object({ type: z.enum(["http", "sse"]).optional(), url: z.url(), headers: Strings.optional() }),
  z.object({
    type: z.literal("stdio").optional(),
    command: z.string(),
    args: z.array(z.string()).optional(),
    env: Strings.optional(),
  }),
]);
export type McpServerConfig = z.infer<typeof McpServerConfig>;

export const AgentConfig = z.object({
  provider: z.string(),
  cwd: z.string().min(1),
  title: z.string().optional(),
  model: z.string().optional(),
  modeId: z.string().optional(),
  mcpServers: z.record(z.string(), McpServerConfig).optional(),
});
export type AgentConfig = z.infer<typeof AgentConfig>;

/** Names a stored conversation. It holds no secret. */
export const PersistenceHandle = z.object({
  provider: z.string(),
  sessionId: z.string(),
  metadata: z.record(z.string(), z.unknown()).optional(),
});
export type PersistenceHandle = z.infer<typeof PersistenceHandle>;

export const AgentSnapshot = z.object({
  id: Id,
  provider: z.string(),
  cwd: z.string(),
  title: z.string().nullable(),
  model: z.string().nullable(),
  status: z.enum(["idle", "running", "error", "closed"]),
  currentModeId: z.string().nullable(),
  availableModes: z.array(Choice),
  availableModels: z.array(Choice).optional(),
  pendingPermissions: z.array(PermissionRequest),
  persistence: PersistenceHandle,
  createdAt: Timestamp,
  updatedAt: Timestamp,
  lastUsage: Usage.optional(),
  lastError: z.string().optional(),
  parentAgentId: Id.optional(),
  runId: Id.optional(),
});
export type AgentSnapshot = z.infer<typeof AgentSnapshot>;

export const PersistedAgent = z.object({
  id: Id,
  provider: z.string(),
  title: z.string().nullable(),
  cwd: z.string(),
  lastActivityAt: Timestamp,
  persistence: PersistenceHandle,
});
export type PersistedAgent = z.infer<typeof PersistedAgent>;
