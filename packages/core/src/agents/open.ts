import path from "node:path";
import { type AgentConfig, ClickSmithError, type Parsed } from "@clicksmith/protocol";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { ProjectSettings } from "../config/project-settings.js";
import type { Call } from "../util/call.js";
import { newId } from "../util/ids.js";
import type { Agent } from "./agent.js";
import { type ChildModes, checkChild } from "./children.js";
import type { Driver } from "./drivers/driver.js";
import { driverOf } from "./drivers/registry.js";
import { askToTrust } from "./permissions/trust.js";
import { checkFolder, checkModeAmong } from "./program/checks.js";
import type { AgentMcpServers } from "./program/mcp-servers.js";
import type { AgentRegistry } from "./registry.js";
import type { AgentStore } from "./store/agent-store.js";
import { type AgentRecord, newRecord } from "./store/record.js";

interface OpenerOptions {
  config: DaemonConfig;
  settings: ProjectSettings;
  store: AgentStore;
  registry: AgentRegistry;
  childModes: ChildModes;
  mcpServers: AgentMcpServers;
}

/** Opens new and stored conversations, once it has checked that the caller may. */
export class AgentOpener {
  readonly #options: OpenerOptions;

  constructor(options: OpenerOptions) {
    this.#options = options;
  }

  async openNew(wanted: AgentConfig, { caller, signal }: Call): Promise<Agent> {
    const { config, registry, childModes, mcpServers } = this.#options;
    const parent = caller.role === "agent" ? registry.get(caller.agentId) : undefined;
    const { provider, title, model, modeId } = wanted;
    const cwd = path.resolve(parent?.record.cwd ?? config.root, wanted.cwd);
    checkFolder(cwd);
    const record = newRecord({
      id: newId(),
      provider,
      cwd,
      title,
      model,
      modeId,
      ...mcpServers.toStored(wanted.mcpServers),
    });
    if (!parent) return this.#start(registry.draft(record));

    const { id, ancestors, sandboxed, controlServers } = parent.record;
    const child = { ...record, ancestors: [id, ...ancestors], sandboxed, controlServers };
    if (modeId !== undefined) await childModes.check(parent.record, child);
    await this.askToTrust(parent, child, registry.recordOf(ancestors.at(-1) ?? id), signal);
    if (parent.isClosing) throw new ClickSmithError("AGENT_NOT_FOUND", `Agent ${id} is being closed.`);
    checkChild(registry, parent, child);
    const agent = registry.draft(child, parent.sandbox && { policy: parent.sandbox.policy });
    // Some providers announce their modes only once they run.
    return this.#start(agent, () => childModes.restrictMode(parent.record, agent));
  }

  async openStored({ handle, overrides = {} }: Parsed<"resumeAgent">): Promise<Agent> {
    const { store, registry, childModes } = this.#options;
    const open = registry.find(handle.sessionId);
    const stored = open?.record ?? store.read(handle.sessionId);
    if (stored?.provider !== handle.provider) {
      throw new ClickSmithError(
        "HANDLE_NOT_FOUND",
        `No conversation ${JSON.stringify(handle.sessionId)} of provider ${JSON.stringify(handle.provider)} is stored. Take a handle from the list of persisted agents.`,
      );
    }
    if (stored.sandboxed) throw inRun(stored);
    if (open && !open.isClosing && Object.values(overrides).every((value) => value === undefined))
      return open;
    if (open?.state.isWorking && !open.isClosing) {
      throw new ClickSmithError(
        "BAD_REQUEST",
        `Agent ${stored.id} is at work. Wait for it or cancel it, then change it.`,
      );
    }

    const record = await this.#override(stored, overrides);
    if (open) await registry.closeAlone(open);
    const agent = await this.#start(registry.draft(record));
    if (record.modeId !== stored.modeId || record.cwd !== stored.cwd)
      await childModes.restrictDescendants(agent.record);
    return agent;
  }

  /** A one-shot command loads no vendor's settings, so it needs no trust. */
  async askToTrust(
    asker: Agent,
    child: AgentRecord,
    trusted: AgentRecord,
    signal: AbortSignal | undefined,
  ): Promise<void> {
    const { config, settings } = this.#options;
    if (!(await driverOf(settings, child.provider)).isOneShot)
      await askToTrust({ config, asker, child, trusted, signal });
  }

  async #start(agent: Agent, adjust?: () => Promise<void>): Promise<Agent> {
    const { registry } = this.#options;
    try {
      await agent.start();
      await adjust?.();
      registry.publish(agent);
      return agent;
    } catch (error) {
      await registry.closeAlone(agent);
      throw error;
    }
  }

  async #override(stored: AgentRecord, overrides: Partial<AgentConfig>): Promise<AgentRecord> {
    const { config, settings, mcpServers } = this.#options;
    const { title = stored.title, model = stored.model, modeId = stored.modeId } = overrides;
    const cwd = path.resolve(config.root, overrides.cwd ?? stored.cwd);
    checkFolder(cwd);
    checkModeAmong(stored.provider, stored.modes, overrides.modeId);
    const record = {
      ...stored,
      title,
      model,
      modeId,
      ...(overrides.mcpServers && mcpServers.toStored(overrides.mcpServers)),
    };
    return cwd === stored.cwd ? record : movedTo(record, cwd, await driverOf(settings, stored.provider));
  }
}

/** Grants were given for the old folder. A vendor's session that is tied to that folder is replaced by a recap. */
export function movedTo(record: AgentRecord, cwd: string, { resumesInAnyFolder }: Driver): AgentRecord {
  return { ...record, cwd, grants: [], resumeId: resumesInAnyFolder ? record.resumeId : undefined };
}

export function inRun({ id, runId }: AgentRecord): ClickSmithError {
  return new ClickSmithError(
    "AGENT_IN_RUN",
    `Agent ${id} belongs to ${runId ? `run ${runId}` : "a run"}. Use the run's follow-up or discard.`,
  );
}
