import fs from "node:fs";
import { ClickSmithError, LIMITS } from "@clicksmith/protocol";
import type { ProjectSettings } from "../config/project-settings.js";
import { loosenessOf } from "../config/vendors/all.js";
import { Looseness } from "../config/vendors/vendor.js";
import type { Caller } from "../util/call.js";
import { isWithin, realPath } from "../util/paths.js";
import type { Agent } from "./agent.js";
import { driverOf } from "./drivers/registry.js";
import type { AgentRegistry } from "./registry.js";
import type { ProviderCatalog } from "./store/catalog.js";
import type { AgentRecord } from "./store/record.js";

type ChildSettings = Pick<AgentRecord, "provider" | "modeId" | "cwd">;

export function mayManage(caller: Caller, { ancestors }: AgentRecord): boolean {
  return caller.role !== "agent" || ancestors.includes(caller.agentId);
}

/** Throws unless `parent` may start this child now. */
export function checkChild(registry: AgentRegistry, parent: Agent, child: AgentRecord): void {
  if (Object.keys(child.mcpServers).length > 0) {
    throw new ClickSmithError(
      "FORBIDDEN",
      "An agent cannot give its child MCP servers. Leave `mcpServers` out.",
    );
  }
  const root = parent.sandbox?.policy.root;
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
    registry.all().filter(({ record }) => record.ancestors.length > 0).length >= LIMITS.agentsStartedByAgents
  ) {
    throw new ClickSmithError(
      "AGENT_LIMIT",
      `At most ${LIMITS.agentsStartedByAgents} agents started by agents are open at once. Close one, with kill_agent or \`clicksmith agent rm\`.`,
    );
  }
}

/** Keeps the modes of agents' children from being looser than their parents'. */
export class ChildModes {
  readonly #registry: AgentRegistry;
  readonly #settings: ProjectSettings;
  readonly #catalog: ProviderCatalog;

  constructor(registry: AgentRegistry, settings: ProjectSettings, catalog: ProviderCatalog) {
    this.#registry = registry;
    this.#settings = settings;
    this.#catalog = catalog;
  }

  /** Throws `FORBIDDEN` if the child's mode is too loose. */
  async check(parent: AgentRecord, child: ChildSettings): Promise<void> {
    if (await this.#isAllowed(parent, child)) return;
    const what =
      child.modeId === undefined ? "With no mode, it" : `In the mode ${JSON.stringify(child.modeId)}, it`;
    throw new ClickSmithError(
      "FORBIDDEN",
      `A ${child.provider} agent is refused. ${what} may do more in ${child.cwd} than agent ${parent.id} may in the mode ${JSON.stringify(parent.modeId ?? null)}. Use a stricter mode or another provider, or ask the user.`,
    );
  }

  /** Gives a child that is too loose its default mode, or else the loosest that it may have. Throws if there is none. */
  async restrictMode(parent: AgentRecord, child: Agent): Promise<void> {
    const { record } = child;
    if (await this.#isAllowed(parent, record)) return;
    for (const modeId of [
      await this.#defaultModeOf(record.provider),
      ...record.modes.map(({ id }) => id).reverse(),
    ]) {
      if (modeId && (await this.#isAllowed(parent, { ...record, modeId }))) return child.setMode(modeId);
    }
    await this.check(parent, record);
  }

  /** After a change of its mode or folder, an agent must not go on working through a child that is still looser. */
  async restrictDescendants(parent: AgentRecord): Promise<void> {
    for (const child of this.#registry.all().filter(({ record }) => record.ancestors[0] === parent.id)) {
      await this.restrictMode(parent, child).catch(() => this.#registry.close(child));
      await this.restrictDescendants(child.record);
    }
  }

  /** Whether the child can do no more without asking than its parent can, or only what its provider does by default. */
  async #isAllowed(parent: AgentRecord, { provider, modeId, cwd }: ChildSettings): Promise<boolean> {
    const sharesFolder =
      parent.sandboxed || isWithin(realPath(cwd) ?? cwd, realPath(parent.cwd) ?? parent.cwd);
    if (sharesFolder && provider === parent.provider && modeId === parent.modeId) return true;
    const own = loosenessOf(parent.modeId) ?? Looseness.asksFirst;
    // All modes but the loosest ask before they write outside the agent's folder.
    const limit = sharesFolder || own === Looseness.anything ? own : Math.min(own, Looseness.asksFirst);
    const looseness = loosenessOf(modeId);
    if (looseness !== undefined && (looseness <= limit || !sharesFolder)) return looseness <= limit;
    // A provider's default mode is the user's choice, so any parent that is not read-only may give it.
    return limit >= Looseness.asksFirst && modeId === (await this.#defaultModeOf(provider));
  }

  async #defaultModeOf(providerId: string): Promise<string | undefined> {
    const { modes } = await driverOf(this.#settings, providerId);
    return modes?.default ?? this.#catalog.of(providerId).defaultModeId;
  }
}
