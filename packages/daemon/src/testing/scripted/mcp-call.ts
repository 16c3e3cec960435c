import type { McpServer } from "@agentclientprotocol/sdk";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { VERSION } from "../../version.js";

export interface ToolResult {
  text: string;
  isError: boolean;
}

/** Calls a tool on the first of these servers that has it. */
export async function callMcpTool(
  servers: McpServer[],
  call: { name: string; arguments?: Record<string, unknown> },
  signal: AbortSignal,
): Promise<ToolResult> {
  for (const server of servers) {
    const client = new Client({ name: "scripted-agent", version: VERSION });
    try {
      await client.connect(transportTo(server), { signal });
      if (!(await client.listTools()).tools.some(({ name }) => name === call.name)) continue;
      const { content, isError = false } = (await client.callTool(call, undefined, {
        signal,
      })) as CallToolResult;
      return {
        text: content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n"),
        isError,
      };
    } finally {
      await client.close();
    }
  }
  return { text: `No MCP server of this agent has the tool ${call.name}.`, isError: true };
}

function transportTo(server: McpServer): StdioClientTransport | StreamableHTTPClientTransport {
  if ("command" in server) {
    const env = { ...(process.env as Record<string, string>), ...byName(server.env) };
    return new StdioClientTransport({ command: server.command, args: server.args, env });
  }
  return new StreamableHTTPClientTransport(new URL(server.url), {
    requestInit: { headers: byName(server.headers) },
  });
}

function byName(pairs: { name: string; value: string }[]): Record<string, string> {
  return Object.fromEntries(pairs.map(({ name, value }) => [name, value]));
}
