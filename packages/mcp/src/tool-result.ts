import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";

/** A tool's answer as JSON text, which every MCP client can show. */
export function jsonResult(value: unknown): CallToolResult {
  return { content: [{ type: "text", text: JSON.stringify(value) }] };
}

/** Returns an error as a tool result, with the body that HTTP would give, so that the model can read the remedy. */
export async function orFailure(answer: () => Promise<CallToolResult>): Promise<CallToolResult> {
  try {
    return await answer();
  } catch (error) {
    const failure =
      error instanceof ClickSmithError ? error : new ClickSmithError("INTERNAL", messageOf(error));
    return { ...jsonResult(failure.toBody()), isError: true };
  }
}
