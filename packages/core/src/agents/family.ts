import fs from "node:fs";
import path from "node:path";
import { type AgentConfig, ClickSmithError, LIMITS } from "@clicksmith/protocol";
import type { Caller } from "../access/caller.js";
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
  if (root !== undefined && !isInside(root, child.cwd)) {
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

/** A child gets its provider's default mode, or one that is known to be no looser than its parent's. */
export async function checkChildMode(
  { context, catalog }: Engine,
  parent: AgentRecord,
  { provider, modeId }: Pick<AgentConfig, "provider" | "modeId">,
): Promise<void> {
  if (modeId === undefined || (provider === parent.provider && modeId === parent.modeId)) return;
  const { modes } = await loadDriver((await context.settings.current()).providers.pick(provider).driver);
  if (modeId === (modes?.default ?? catalog.of(provider).defaultModeId)) return;
  const rank = loosenessOf(modeId);
  if (rank !== -1 && rank <= Math.max(0, loosenessOf(parent.modeId))) return;
  throw new ClickSmithError(
    "FORBIDDEN",
    `The mode ${JSON.stringify(modeId)} may be looser than ${JSON.stringify(parent.modeId ?? null)}, the mode of agent ${parent.id}. Use the provider's default or a stricter mode, or ask the user.`,
  );
}

function loosenessOf(modeId = ""): number {
  return LOOSENESS.findIndex((ids) => ids.includes(modeId));
}

function isInside(root: string, folder: string): boolean {
  const relative = path.relative(fs.realpathSync(root), fs.realpathSync(folder));
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}
