import type {
  RequestPermissionRequest,
  RequestPermissionResponse,
  ToolCallUpdate,
  ToolKind,
} from "@agentclientprotocol/sdk/unstable";
import { isAllowedEdit } from "../shared/own-edits.js";
import type { AnswerOptions, PermissionAsk, ToolCall } from "../shared/turn-tracker.js";
import { mcpToolOf } from "./quirks.js";
import { toolCallOf } from "./updates.js";

const KINDS: Partial<Record<ToolKind, PermissionAsk["kind"]>> = {
  edit: "edit",
  delete: "edit",
  move: "edit",
  read: "read",
  search: "read",
  fetch: "fetch",
  switch_mode: "plan",
};

const CANCELLED: RequestPermissionResponse = { outcome: { outcome: "cancelled" } };

/** `toolCall` holds all that the agent has said of the call, and not only what its request repeats. */
export async function answerPermission(
  { toolCall, options }: RequestPermissionRequest,
  answering: AnswerOptions,
): Promise<RequestPermissionResponse> {
  const { context, turns, signal } = answering;
  const known = turns.call(toolCall.toolCallId);
  const call = toolCallOf(toolCall, known);
  if (call.tool !== known?.tool) turns.item(call);
  const request = requestOf(toolCall, call);
  const server = mcpToolOf(toolCall)?.server;
  const allowed =
    (server !== undefined && context.ownMcpServers.includes(server)) ||
    (request.kind === "edit" && isAllowedEdit(answering, pathsOf(toolCall))) ||
    (await turns.allows(request, signal));
  if (turns.stopping) return CANCELLED;
  // Never "always": an agent would keep that in its own settings.
  const option = options.find(({ kind }) => kind === (allowed ? "allow_once" : "reject_once"));
  if (option) return { outcome: { outcome: "selected", optionId: option.optionId } };
  if (allowed) {
    const message = `${context.provider.label} offers no way to allow this call just once, so it was denied. Give the agent a looser mode.`;
    turns.item({ type: "error", message });
  }
  return CANCELLED;
}

function requestOf(toolCall: ToolCallUpdate, { tool, title, input }: ToolCall): PermissionAsk {
  const given = typeof input === "object" ? input : {};
  if (tool === "Bash") {
    // Gemini sends a command only as the title.
    const command = typeof input === "string" ? input : title;
    return { name: tool, kind: "shell", title, input: { command, ...given } };
  }
  const paths = pathsOf(toolCall);
  return {
    name: tool,
    kind: kindOf(toolCall),
    title,
    input: { ...given, ...(paths.length > 0 && { paths }) },
  };
}

function kindOf(toolCall: ToolCallUpdate): PermissionAsk["kind"] {
  if (mcpToolOf(toolCall)) return "mcp";
  // With one end unnamed, the paths do not say what a move would do.
  if (toolCall.kind === "move" && pathsOf(toolCall).length < 2) return "other";
  return KINDS[toolCall.kind ?? "other"] ?? "other";
}

function pathsOf({ locations, content }: ToolCallUpdate): string[] {
  const diffs = (content ?? []).filter((part) => part.type === "diff");
  return [...new Set([...(locations ?? []), ...diffs].map(({ path }) => path))];
}
