import type { IncomingMessage, ServerResponse } from "node:http";
import type { Caller } from "@clicksmith/core";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { AgentControl, type Service } from "./control.js";
import { addAgentTools } from "./tools.js";

const INSTRUCTIONS =
  "These tools start other coding agents and manage them. You see only the agents that you started, and theirs. Only the user can allow a permission.";

/** Answers one request to /mcp/agents. Nothing is kept between requests, so each is authorized by its own credential. */
export async function handleAgentMcp(
  service: Service,
  caller: Caller,
  request: IncomingMessage,
  response: ServerResponse,
  body: unknown,
): Promise<void> {
  // This is how Streamable HTTP says that there is no stream to open and no session to end.
  if (request.method !== "POST") return void response.writeHead(405, { allow: "POST" }).end();

  const { version } = service.config;
  const server = new McpServer({ name: "clicksmith-agents", version }, { instructions: INSTRUCTIONS });
  const disconnected = new AbortController();
  response.once("close", () => {
    disconnected.abort();
    void server.close();
  });
  addAgentTools(server, new AgentControl(service, caller, disconnected.signal));
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableJsonResponse: true,
  });
  await server.connect(transport);
  await transport.handleRequest(request, response, body);
}
