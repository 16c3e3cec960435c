import type {
  AgentSnapshot,
  AgentStreamRecord,
  ClickSmithError,
  DaemonFrame,
  ErrorCode,
  FilesChanged,
  PermissionRequest,
  PermissionResponse,
  PreviewChanged,
  ProvidersChanged,
  RunEvent,
  SessionEvent,
} from "@clicksmith/protocol";

/** What `on` hears. Ignore the types that you do not know. */
export type DaemonEvent =
  | { type: "session_state"; agents: AgentSnapshot[] }
  | { type: "agent_state"; agentId: string; payload: AgentSnapshot }
  | ({ type: "agent_stream" } & AgentStreamRecord)
  | { type: "agent_permission_request"; agentId: string; request: PermissionRequest }
  | { type: "agent_permission_resolved"; agentId: string; requestId: string; resolution: PermissionResponse }
  | { type: "agent_deleted"; agentId: string }
  | { type: "status"; payload: { status: string; message?: string } }
  | { type: "error"; message: string; code: ErrorCode }
  | ConnectionEvent
  | PreviewChanged
  | ProvidersChanged
  | FilesChanged
  | SessionEvent
  | RunEvent;

/** `restored` follows the events that were missed. After `closed`, nothing comes until the next `connect()`. */
export type ConnectionEvent =
  | { type: "connection"; state: "lost" | "restored" }
  | { type: "connection"; state: "closed"; error: ClickSmithError };

/** A frame that answers no request. */
export type EventFrame = Exclude<DaemonFrame, { type: "pong" | "subscribed" | "reply" }>;

export function toEvent(frame: EventFrame | ConnectionEvent): DaemonEvent {
  if (frame.type === "error") return { type: "error", message: frame.error, code: frame.code };
  if (frame.type !== "session") return frame;
  const { message } = frame;
  if (message.type === "agent_state") return { ...message, agentId: message.payload.id };
  if (message.type === "status") return message;
  return { type: message.type, ...message.payload } as DaemonEvent;
}
