import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CLI_BIN } from "./cli.js";

/** The official MCP client, connected to `clicksmith mcp` in a folder. */
export async function connectMcp(cwd: string, bin = CLI_BIN): Promise<Client> {
  const client = new Client({ name: "clicksmith-e2e", version: "1.0.0" });
  const env = process.env as Record<string, string>;
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [bin, "mcp"], cwd, env }));
  return client;
}

/** Calls a tool that must succeed, and parses its JSON. */
export async function callTool(
  client: Client,
  name: string,
  input: Record<string, unknown> = {},
): Promise<unknown> {
  const { content, isError } = await client.callTool({ name, arguments: input });
  const [{ text }] = content as [{ text: string }];
  if (isError) throw new Error(text);
  return JSON.parse(text);
}
