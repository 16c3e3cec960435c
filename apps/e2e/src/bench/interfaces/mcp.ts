import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { callTool, connectMcp } from "../../support/mcp-stdio.js";
import { type Row, within } from "../measure.js";
import { type Bench, markOf } from "./project.js";
import { Stopwatch } from "./stopwatch.js";

type Use = (tool: string, input?: Record<string, unknown>) => Promise<unknown>;

/** Each tool of both servers through the official client, beside that server's answer to a ping. */
export async function* mcpRows(bench: Bench, rounds: number): AsyncIterable<Row> {
  const { client, cwd, token } = bench;
  const { sessionId } = await client.capture(markOf(1));
  const { runId } = await client.submit({ sessionId, prompt: "Go" });
  await client.waitForRun(runId);
  yield* timeTools("MCP over stdio", await connectMcp(cwd), rounds, async (use) => {
    for (const tool of ["get_latest_request", "get_session", "list_elements", "list_runs"]) await use(tool);
    await use("get_element_by_id", { id: 1 });
    await use("get_run", { runId });
  });

  const overHttp = new Client({ name: "bench", version: "1.0.0" });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await overHttp.connect(
    new StreamableHTTPClientTransport(new URL("/mcp/agents", client.url), { requestInit }),
  );
  yield* timeTools("MCP over HTTP", overHttp, rounds, (use) => tourAgents(use, bench));
}

async function* timeTools(
  transport: string,
  mcp: Client,
  rounds: number,
  tour: (use: Use) => Promise<void>,
): AsyncIterable<Row> {
  const [tools, pings] = [new Stopwatch(), new Stopwatch()];
  try {
    for (let round = 0; round < rounds; round++) {
      await pings.time("ping", () => mcp.ping());
      await tour((tool, input) => tools.time(tool, () => callTool(mcp, tool, input)));
    }
  } finally {
    await mcp.close();
  }
  for (const [tool, time] of tools.medians())
    yield within(`${transport}: ${tool}`, time, ["ping", pings.medians().get("ping") as number]);
}

async function tourAgents(use: Use, { client, cwd }: Bench): Promise<void> {
  const { agentId } = (await use("create_agent", { cwd, title: "Bench", agentType: "bot" })) as {
    agentId: string;
  };
  await use("send_agent_prompt", { agentId, prompt: "Ask", background: true });
  const request = await client.waitForPermission(agentId);
  await use("list_pending_permissions");
  await use("respond_to_permission", { agentId, requestId: request.id, response: { behavior: "deny" } });
  await client.waitForAgentIdle(agentId);
  await use("set_agent_mode", { agentId, modeId: "plan" });
  await use("list_agents");
  for (const tool of [
    "wait_for_agent",
    "get_agent_status",
    "get_agent_activity",
    "cancel_agent",
    "kill_agent",
  ])
    await use(tool, { agentId });
}
