import fs from "node:fs";
import { ClickSmithError, LIMITS } from "@clicksmith/protocol";
import type { Caller } from "../util/call.js";
import { isWithin, realPath } from "../util/paths.js";
import type { Agent } from "./agent.js";
import { loadDriver } from "./drivers/registry.js";
import type { Engine } from "./engine.js";
import { ANYTHING, ASKS_FIRST, loosenessOf } from "./looseness.js";
import type { Roster } from "./roster.js";
import type { AgentRecord } from "./store/record.js";

type Wish = Pick<AgentRecord, "provider" | "modeId" | "cwd">;

export function isInCharge(caller: Caller, { ancestors }: AgentRecord): boolean {
  return caller.role !== "agent" || ancestors.includes(caller.agentId);
}

/** Throws unless `parent` may start this child now. */
export function checkChild(roster: Roster, parent: Agent, child: AgentRecord): void {
  if (Object.keys(child.mcpServers).length > 0) {
    throw new ClickSmithError(
      "FORBIDDEN",
      "An agent cannot give its child MCP servers. Leave `mcpServers` out.",
    );
  }
  const root = parent.placement?.jail.root;
  if (root !== undefined && !isWithin(fs.realpathSync(child.cwd), fs.realpathSync(root))) {
    throw new ClickSmithError(
      "BAD_CWD",
      `${JSON.stringify(child.cwd)} is outside the sandbox. Name a folder in ${root}.`,
    );
  }
  if (child.ancestors.length > LIMITS.agentDepth) {
    throw new ClickSmithError(
      "AGENT_LIMIT",
      `Agents started by agents go at most ${LIMITS.agentDepth} deep. Do this work yourself.`,
    );
  }
  if (
    roster.all().filter(({ record }) => record.ancestors.length > 0).length >= LIMITS.agentsStartedByAgents
  ) {
    throw new ClickSmithError(
      "AGENT_LIMIT",
      `At most ${LIMITS.agentsStartedByAgents} agents started by agents are open at once. Close one, with kill_agent or \`clicksmith agent rm\`.`,
    );
  }
}

export async function checkChildMode(engine: Engine, parent: AgentRecord, child: Wish): Promise<void> {
  if (await mayHave(engine, parent, child)) return;
  const what =
    child.modeId === undefined ? "With no mode, it" : `In the mode ${JSON.stringify(child.modeId)}, it`;
  throw new ClickSmithError(
    "FORBIDDEN",
    `A ${child.provider} agent is refused. ${what} may do more in ${child.cwd} than agent ${parent.id} may in the mode ${JSON.stringify(parent.modeId ?? null)}. Use a stricter mode or another provider, or ask the user.`,
  );
}

/** Gives a child that is too loose its default mode, or else the loosest that it may have. Throws if there is none. */
export async function reinIn(engine: Engine, parent: AgentRecord, child: Agent): Promise<void> {
  const { record } = child;
  if (await mayHave(engine, parent, record)) return;
  const usual = await defaultModeOf(engine, record.provider);
  for (const modeId of [usual, ...record.modes.map(({ id }) => id).reverse()]) {
    if (modeId && (await mayHave(engine, parent, { ...record, modeId }))) return child.setMode(modeId);
  }
  await checkChildMode(engine, parent, record);
}

/** After a change of its mode or folder, an agent must not go on working through a child that is still looser. */
export async function reinInChildren(engine: Engine, roster: Roster, parent: AgentRecord): Promise<void> {
  for (const child of roster.all().filter(({ record }) => record.ancestors[0] === parent.id)) {
    await reinIn(engine, parent, child).catch(() => roster.close(child));
    await reinInChildren(engine, roster, child.record);
  }
}

/** Whether the child can do nothing unasked that its parent cannot, or only what its provider does by default. */
async function mayHave(
  engine: Engine,
  parent: AgentRecord,
  { provider, modeId, cwd }: Wish,
): Promise<boolean> {
  const isInReach = parent.sandboxed || isWithin(realPath(cwd) ?? cwd, realPath(parent.cwd) ?? parent.cwd);
  if (isInReach && provider === parent.provider && modeId === parent.modeId) return true;
  const own = loosenessOf(parent.modeId) ?? ASKS_FIRST;
  // All modes but the loosest ask before they write outside the agent's folder.
  const limit = isInReach || own === ANYTHING ? own : Math.min(own, ASKS_FIRST);
  const rank = loosenessOf(modeId);
  if (rank !== undefined && (rank <= limit || !isInReach)) return rank <= limit;
  // What a provider does by default is the user's choice, but it cannot be taken for read-only.
  return limit >= ASKS_FIRST && modeId === (await defaultModeOf(engine, provider));
}

async function defaultModeOf({ context, catalog }: Engine, providerId: string): Promise<string | undefined> {
  const { modes } = await loadDriver((await context.settings.current()).providers.pick(providerId).driver);
  return modes?.default ?? catalog.of(providerId).defaultModeId;
}
