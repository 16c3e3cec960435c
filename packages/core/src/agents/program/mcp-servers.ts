import { ClickSmithError, type McpServerConfig } from "@clicksmith/protocol";
import type { Context } from "../../context.js";
import type { AgentRecord } from "../store/record.js";

const CONTROL_PATH = "/mcp/agents";
const THIS_MACHINE =
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;

export type McpServers = Record<string, McpServerConfig>;
type Stored = Pick<AgentRecord, "mcpServers" | "controlServers">;

/** Of an entry that points at this daemon only the name is kept, so whatever credential it held goes no further. */
export function sortMcpServers(context: Context, servers: McpServers = {}): Stored {
  const controlServers = Object.keys(servers).filter((name) => isControlServer(context, servers[name]));
  const others = Object.entries(servers).filter(([name]) => !controlServers.includes(name));
  for (const [name, server] of others) {
    if (!JSON.stringify(server).includes(JSON.stringify(context.config.token).slice(1, -1))) continue;
    throw new ClickSmithError(
      "BAD_REQUEST",
      `The MCP server ${JSON.stringify(name)} holds the owner's token, which no agent may have. Remove it, or give the entry the url ${context.url ?? ""}${CONTROL_PATH}, where the agent gets a credential of its own.`,
    );
  }
  return { mcpServers: Object.fromEntries(others), controlServers };
}

/** The servers as a starting program gets them. Whoever ends that program revokes the credential. */
export function mcpServersOf({ url, credentials }: Context, record: AgentRecord): McpServers {
  if (record.controlServers.length === 0 || url === undefined) return record.mcpServers;
  const credential = credentials.issue({ role: "agent", agentId: record.id });
  const control: McpServerConfig = {
    type: "http",
    url: new URL(CONTROL_PATH, url).href,
    headers: { Authorization: `Bearer ${credential}` },
  };
  return {
    ...record.mcpServers,
    ...Object.fromEntries(record.controlServers.map((name) => [name, control])),
  };
}

function isControlServer({ url }: Context, server: McpServerConfig | undefined): boolean {
  if (url === undefined || !server || !("url" in server)) return false;
  const { hostname, port, pathname } = new URL(server.url);
  return (
    THIS_MACHINE.test(hostname) && port === new URL(url).port && pathname.replace(/\/$/, "") === CONTROL_PATH
  );
}
