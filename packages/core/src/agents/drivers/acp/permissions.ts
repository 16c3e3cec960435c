import type {
  RequestPermissionRequest,
  RequestPermissionResponse,
  ToolCallUpdate,
  ToolKind,
} from "@agentclientprotocol/sdk/unstable";
import type { DriverContext } from "../driver.js";
import { isOwnEdit } from "../shared/own-edits.js";
import type { Request, ToolCall, Turns } from "../shared/turns.js";
import { mcpToolOf, toolCallOf } from "./updates.js";

const KINDS: Partial<Record<ToolKind, Request["kind"]>> = {
  edit: "edit",
  delete: "edit",
  move: "edit",
  read: "read",
  search: "read",
  fetch: "fetch",
  switch_mode: "plan",
};

export async function answerPermission(
  context: DriverContext,
  turns: Turns,
  { toolCall, options }: RequestPermissionRequest,
  signal: AbortSignal,
): Promise<RequestPermissionResponse> {
  const known = turns.call(toolCall.toolCallId);
  const call = toolCallOf(toolCall, known);
  if (call.tool !== known?.tool) turns.item(call);
  const request = requestOf(toolCall, call);
  const server = mcpToolOf(toolCall)?.server;
  const allowed =
    (server !== undefined && context.ownMcpServers.includes(server)) ||
    (request.kind === "edit" && isOwnEdit(context, pathsOf(toolCall))) ||
    (await turns.allows(request, signal));
  // Never "always": an agent would keep that in its own settings.
  const option = options.find(({ kind }) => kind === (allowed ? "allow_once" : "reject_once"));
  if (!option || turns.stopping) return { outcome: { outcome: "cancelled" } };
  return { outcome: { outcome: "selected", optionId: option.optionId } };
}

function requestOf(toolCall: ToolCallUpdate, { tool, title, input }: ToolCall): Request {
  const given = typeof input === "object" ? input : {};
  // Gemini sends a command only as the title.
  if (tool === "Bash") return { name: tool, kind: "shell", title, input: { command: title, ...given } };
  const kind = mcpToolOf(toolCall) ? "mcp" : (KINDS[toolCall.kind ?? "other"] ?? "other");
  const paths = pathsOf(toolCall);
  return { name: tool, kind, title, input: { ...given, ...(paths.length > 0 && { paths }) } };
}

function pathsOf({ locations, content }: ToolCallUpdate): string[] {
  const diffs = (content ?? []).filter((part) => part.type === "diff");
  return [...new Set([...(locations ?? []), ...diffs].map(({ path }) => path))];
}
