import type { ToolCallUpdate } from "@agentclientprotocol/sdk/unstable";
import * as z from "zod";
import { type Todo, todosOf } from "../shared/content.js";
import type { DriverItem } from "../shared/turn-tracker.js";

// What single agents do that ACP does not describe, and that is too much for an entry's `acp` hints.

const GeminiMeta = z.object({
  "gemini-cli": z.object({ mcp: z.object({ server_name: z.string(), tool_name: z.string() }) }),
});

/** ACP has no field for the MCP tool that a call uses. Gemini, which asks about such tools, adds one. */
export function mcpToolOf({ _meta }: ToolCallUpdate): { server: string; tool: string } | undefined {
  const mcp = GeminiMeta.safeParse(_meta).data?.["gemini-cli"].mcp;
  return mcp && { server: mcp.server_name, tool: mcp.tool_name };
}

/** OpenCode sends a copy of each edit though we offer no files, and logs a long trace if that is refused. */
export function sendsCopiesOfEdits(agentName: string | undefined): boolean {
  return agentName === "OpenCode";
}

/** OpenCode sends its to-dos as a tool call and not as a plan. */
export function todosInCall(item: DriverItem): Todo[] | undefined {
  const isTodos = item.type === "tool_call" && item.tool === "todowrite" && item.status === "completed";
  return isTodos ? todosOf(item.input) : undefined;
}
