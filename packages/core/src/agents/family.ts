import fs from "node:fs";
import { type AgentConfig, ClickSmithError, LIMITS } from "@clicksmith/protocol";
import type { Caller } from "../access/caller.js";
import { isWithin } from "../process/paths.js";
import type { Agent } from "./agent.js";
import { loadDriver } from "./drivers/registry.js";
import type { Engine } from "./engine.js";
import type { Roster } from "./roster.js";
import type { AgentRecord } from "./store/record.js";

/** The vendors' modes by what they do without asking: nothing, reads, edits, sandboxed commands, anything. */
const LOOSENESS = [
  ["plan", "read-only"],
  ["default"],
  ["acceptEdits", "autoEdit"],
  ["auto"],
  ["bypassPermissions", "full-access", "yolo"],
];

type Wish = Pick<AgentConfig, "provider" | "modeId">;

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
  throw new ClickSmithError(
    "FORBIDDEN",
    `The mode ${JSON.stringify(child.modeId)} may be looser than ${JSON.stringify(parent.modeId ?? null)}, the mode of agent ${parent.id}. Use the provider's default or a stricter mode, or ask the user.`,
  );
}

/** After a change of its mode, an agent must not go on working through a child that is still looser. */
export async function reinInChildren(engine: Engine, roster: Roster, parent: AgentRecord): Promise<void> {
  for (const child of roster.all().filter(({ record }) => record.ancestors[0] === parent.id)) {
    if (await mayHave(engine, parent, child.record)) continue;
    const modeId = (await defaultModeOf(engine, child.record.provider)) ?? child.record.modes[0]?.id;
    await child.setMode(modeId ?? "").catch(() => roster.close(child));
    await reinInChildren(engine, roster, child.record);
  }
}

/** A child gets its provider's default mode, or one that is known to be no looser than its parent's. */
async function mayHave(engine: Engine, parent: AgentRecord, { provider, modeId }: Wish): Promise<boolean> {
  if (modeId === undefined || (provider === parent.provider && modeId === parent.modeId)) return true;
  const rank = loosenessOf(modeId);
  if (rank !== -1 && rank <= Math.max(0, loosenessOf(parent.modeId))) return true;
  return modeId === (await defaultModeOf(engine, provider));
}

async function defaultModeOf({ context, catalog }: Engine, providerId: string): Promise<string | undefined> {
  const { modes } = await loadDriver((await context.settings.current()).providers.pick(providerId).driver);
  return modes?.default ?? catalog.of(providerId).defaultModeId;
}

function loosenessOf(modeId = ""): number {
  return LOOSENESS.findIndex((ids) => ids.includes(modeId));
}
