import type {
  RequestPermissionRequest,
  RequestPermissionResponse,
  ToolCallUpdate,
  ToolKind,
} from "@agentclientprotocol/sdk/unstable";
import type { DriverContext } from "../driver.js";
import { isOwnEdit } from "../shared/own-edits.js";
import type { Request, ToolCall, Turns } from "../shared/turns.js";
import { toolCallOf } from "./updates.js";

const KINDS: Partial<Record<ToolKind, Request["kind"]>> = {
  execute: "shell",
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
  const call = toolCallOf(toolCall, turns.call(toolCall.toolCallId));
  turns.item(call);
  const request = requestOf(toolCall, call);
  const free = request.kind === "edit" && isOwnEdit(context, filesOf(toolCall));
  const response = free ? undefined : await turns.ask(request, signal);
  // ACP cannot carry a changed input, and the call as it stands is not what the user allowed.
  const allowed = !response || (response.behavior === "allow" && !response.updatedInput);
  // Never "always": an agent would keep that in its own settings.
  const option = options.find(({ kind }) => kind === (allowed ? "allow_once" : "reject_once"));
  if (!option || turns.stopping) return { outcome: { outcome: "cancelled" } };
  return { outcome: { outcome: "selected", optionId: option.optionId } };
}

function requestOf(toolCall: ToolCallUpdate, { tool, title, input }: ToolCall): Request {
  const kind = tool === "Bash" ? "shell" : (KINDS[toolCall.kind ?? "other"] ?? "other");
  const given = typeof input === "object" ? input : {};
  const paths = filesOf(toolCall);
  // Gemini sends a command only as the title.
  const implied = kind === "shell" ? { command: title } : paths.length > 0 ? { paths } : {};
  return { name: tool, kind, title, input: { ...implied, ...given } };
}

function filesOf({ locations, content }: ToolCallUpdate): string[] {
  const diffs = (content ?? []).filter((part) => part.type === "diff");
  return [...new Set([...(locations ?? []), ...diffs].map(({ path }) => path))];
}
