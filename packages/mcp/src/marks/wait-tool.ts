import type { Output } from "@clicksmith/protocol";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as z from "zod";
import { orFailure } from "../tool-result.js";

export type WaitForRequest = (
  timeoutSeconds: number,
  signal: AbortSignal,
) => Promise<Output<"waitForRequest">>;

/** The MCP SDK and Codex give up on a call after 60 s. Each timeout costs a model call, so Claude Code waits longer. */
const USUAL_SECONDS = 50;
const SECONDS_BY_CLIENT: Record<string, number> = { "claude-code": 270 };

const NOTHING = "No request came. Call wait_for_request again to go on waiting.";

export function addWaitTool(server: McpServer, wait: WaitForRequest): void {
  server.registerTool(
    "wait_for_request",
    {
      description:
        "Waits until the developer sends a request from their running app, and returns it with its marks. Carry it out, then call this again for as long as they want you to listen.",
      inputSchema: {
        timeoutSeconds: z.number().min(0).optional().describe("Leave out to wait as long as a call can"),
      },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    ({ timeoutSeconds = Number.POSITIVE_INFINITY }, { signal }) =>
      orFailure(async () => {
        const longest = SECONDS_BY_CLIENT[server.server.getClientVersion()?.name ?? ""] ?? USUAL_SECONDS;
        const { request } = await wait(Math.min(timeoutSeconds, longest), signal);
        const images = (request?.images ?? []).map((image) => ({ type: "image" as const, ...image }));
        return { content: [{ type: "text", text: request?.text ?? NOTHING }, ...images] };
      }),
  );
}
