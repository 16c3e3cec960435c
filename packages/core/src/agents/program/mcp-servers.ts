import { ClickSmithError, type McpServerConfig } from "@clicksmith/protocol";
import type { Caller } from "../../util/call.js";
import type { AgentRecord } from "../store/record.js";

const CONTROL_PATH = "/mcp/agents";
const THIS_MACHINE =
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;

export type McpServers = Record<string, McpServerConfig>;
export interface AgentCredentials {
  issue(caller: Caller): string;
  revoke(matches: (caller: Caller) => boolean): void;
}

type Stored = Pick<AgentRecord, "mcpServers" | "controlServers">;

/** Keeps the owner's token out of agents' MCP servers, and gives each agent a credential of its own for ours. */
export class AgentMcpServers {
  readonly #ownersToken: string;
  readonly #credentials: AgentCredentials;
  readonly #daemonUrl: () => string | undefined;

  constructor(ownersToken: string, credentials: AgentCredentials, daemonUrl: () => string | undefined) {
    this.#ownersToken = ownersToken;
    this.#credentials = credentials;
    this.#daemonUrl = daemonUrl;
  }

  /** Of an entry that points at this daemon only the name is kept, so whatever credential it held goes no further. */
  toStored(servers: McpServers = {}): Stored {
    const url = this.#daemonUrl();
    const controlServers = Object.keys(servers).filter((name) => isControlServer(url, servers[name]));
    const others = Object.entries(servers).filter(([name]) => !controlServers.includes(name));
    for (const [name, server] of others) {
      if (!JSON.stringify(server).includes(JSON.stringify(this.#ownersToken).slice(1, -1))) continue;
      throw new ClickSmithError(
        "BAD_REQUEST",
        `The MCP server ${JSON.stringify(name)} holds the owner's token, which no agent may have. Remove it, or give the entry the url ${url ?? ""}${CONTROL_PATH}, where the agent gets a credential of its own.`,
      );
    }
    return { mcpServers: Object.fromEntries(others), controlServers };
  }

  /** The servers as a starting program gets them. Call `revoke` when that program ends. */
  forStart(record: AgentRecord): McpServers {
    const url = this.#daemonUrl();
    if (record.controlServers.length === 0 || url === undefined) return record.mcpServers;
    const credential = this.#credentials.issue({ role: "agent", agentId: record.id });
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

  revoke(agentId: string): void {
    this.#credentials.revoke((caller) => caller.role === "agent" && caller.agentId === agentId);
  }
}

function isControlServer(url: string | undefined, server: McpServerConfig | undefined): boolean {
  if (url === undefined || !server || !("url" in server)) return false;
  const { hostname, port, pathname } = new URL(server.url);
  return (
    THIS_MACHINE.test(hostname) && port === new URL(url).port && pathname.replace(/\/$/, "") === CONTROL_PATH
  );
}
