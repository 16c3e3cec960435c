import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { expect, onTestFinished, test } from "vitest";
import { addWaitTool } from "../../src/marks/wait-tool.js";
import { callTool } from "../service.js";

test.each([
  ["codex-mcp-client", 50],
  ["claude-code", 270],
])("a wait ends before %s gives up on the call", async (name, longest) => {
  const waits: number[] = [];
  const server = new McpServer({ name: "clicksmith", version: "0" });
  addWaitTool(server, async (seconds) => {
    waits.push(seconds);
    return { request: null };
  });
  const client = new Client({ name, version: "0" });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  onTestFinished(() => client.close());

  for (const timeoutSeconds of [undefined, 3600, 5])
    await callTool(client, "wait_for_request", { timeoutSeconds });
  expect(waits).toEqual([longest, longest, 5]);
});
