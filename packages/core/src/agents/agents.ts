import {
  type agentOperations,
  type Choice,
  ClickSmithError,
  type Confinement,
  messageOf,
  type Parsed,
} from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { ProjectSettings } from "../config/project-settings.js";
import type { Provider } from "../config/providers.js";
import type { Launcher } from "../process/launcher.js";
import type { EventBus } from "../storage/event-bus.js";
import type { Call, Handlers, OperationResult } from "../util/call.js";
import type { Logger } from "../util/log.js";
import { Agent } from "./agent.js";
import { ChildModes, mayManage } from "./children.js";
import { loadDriver } from "./drivers/registry.js";
import { AgentOpener, inRun } from "./open.js";
import { mayEditConfig } from "./permissions/config-watch.js";
import { Permissions } from "./permissions/permissions.js";
import { ProjectGrants } from "./permissions/project-grants.js";
import { checkModeAmong } from "./program/checks.js";
import { confinementOf } from "./program/confinement.js";
import { type AgentCredentials, AgentMcpServers } from "./program/mcp-servers.js";
import { Program } from "./program/program.js";
import { AgentRegistry } from "./registry.js";
import { RunAgent, type RunAgentSpec } from "./run-agent.js";
import { AgentState } from "./state.js";
import { AgentStore } from "./store/agent-store.js";
import { ProviderCatalog } from "./store/catalog.js";
import { type AgentRecord, persistedOf } from "./store/record.js";
import { type AgentTimeouts, DEFAULT_TIMEOUTS } from "./timeouts.js";
import { recoverTurns } from "./turns/recover.js";

const PAGE_BYTES = 512 * 1024;

export interface AgentsOptions {
  config: DaemonConfig;
  settings: ProjectSettings;
  launcher: Launcher;
  events: EventBus;
  log: Logger;
  credentials: AgentCredentials;
  /** The daemon's own origin, once it listens. */
  daemonUrl: () => string | undefined;
  timeouts?: Partial<AgentTimeouts>;
}

/** A daemon's conversations: the operations on them, and the agents of its runs. */
export class Agents implements Handlers<typeof agentOperations> {
  readonly #store: AgentStore;
  readonly #catalog: ProviderCatalog;
  readonly #registry: AgentRegistry;
  readonly #childModes: ChildModes;
  readonly #opener: AgentOpener;
  readonly #launcher: Launcher;
  readonly #events: EventBus;
  readonly #log: Logger;

  constructor({
    config,
    settings,
    launcher,
    events,
    log,
    credentials,
    daemonUrl,
    ...options
  }: AgentsOptions) {
    const timeouts = { ...DEFAULT_TIMEOUTS, ...options.timeouts };
    const store = new AgentStore(config.userStateDir, events, log);
    const catalog = new ProviderCatalog(config.userStateDir, events, log);
    const grants = new ProjectGrants(config.userStateDir, log);
    const mcpServers = new AgentMcpServers(config.token, credentials, daemonUrl);
    const programOptions = {
      config,
      settings,
      launcher,
      mcpServers,
      catalog,
      timeouts,
      firstStarts: pLimit(1),
    };
    const registry = new AgentRegistry(store, (record, isPublic, sandbox) => {
      const state = new AgentState(record, isPublic, store, events, log);
      return new Agent({
        state,
        sandbox,
        permissions: new Permissions(state, grants, config.root, sandbox?.policy.root),
        createProgram: (owner) =>
          new Program(owner, { ...programOptions, stateDir: store.folderOf(record.id) }),
        watchConfig: (current) => (mayEditConfig(config, current) ? settings.watch() : undefined),
        working: store.working,
        catalog,
        events,
        log,
        timeouts,
      });
    });
    const childModes = new ChildModes(registry, settings, catalog);
    this.#store = store;
    this.#catalog = catalog;
    this.#registry = registry;
    this.#childModes = childModes;
    this.#opener = new AgentOpener({ config, settings, store, registry, childModes, mcpServers });
    this.#launcher = launcher;
    this.#events = events;
    this.#log = log;
  }

  async init(): Promise<void> {
    for (const id of this.#store.working.list()) {
      try {
        recoverTurns(id, this.#store, this.#events);
      } catch (error) {
        this.#log.error(`Agent ${id} could not be recovered. ${messageOf(error)}`);
      }
    }
    this.#registry.init();
  }

  close(): Promise<void> {
    return this.#registry.stopAll();
  }

  has(agentId: string): boolean {
    return this.#store.has(agentId);
  }

  /** Every stored conversation. */
  ids(): string[] {
    return this.#store.ids();
  }

  /** As the provider last announced them. */
  modelsOf(providerId: string): Choice[] | undefined {
    return this.#catalog.of(providerId).models;
  }

  forRun(spec: RunAgentSpec): RunAgent {
    return new RunAgent(spec, this.#registry, this.#store);
  }

  confinementOf(provider: Provider): Promise<Confinement> {
    return confinementOf(this.#launcher, provider);
  }

  /** Throws `UNKNOWN_MODE` if the provider is known not to have this mode. */
  async checkMode(provider: Provider, modeId: string | undefined): Promise<void> {
    if (modeId === undefined) return;
    const { modes, announcesModes } = await loadDriver(provider.driver);
    if (!announcesModes) checkModeAmong(provider.id, modes?.available ?? [], modeId);
  }

  async createAgent(
    { config, initialPrompt: text, requestId }: Parsed<"createAgent">,
    call: Call,
  ): Promise<OperationResult<"createAgent">> {
    const agent = await this.#opener.openNew(config, call);
    if (requestId !== undefined) {
      agent.state.announce({
        type: "status",
        payload: { status: "agent_created", agentId: agent.record.id, requestId },
      });
    }
    if (text?.trim()) agent.send({ message: { text }, input: { text, images: [] } });
    return agent.state.snapshot();
  }

  sendMessage(
    input: Parsed<"sendMessage">,
    call: Call,
  ): OperationResult<"sendMessage"> | Promise<OperationResult<"sendMessage">> {
    const { caller, signal } = call;
    const record = this.#recordOf(input.agentId, call);
    // A run waits for what its agent asks of a child, and would not wait for the user's message.
    if (record.runId || (record.sandboxed && caller.role !== "agent")) throw inRun(record);
    if (caller.role !== "agent") return this.#send(input);
    // The message may start the child's program anew, on settings that were written since.
    const sender = this.#registry.get(caller.agentId);
    return this.#opener.askToTrust(sender, record, record, signal).then(() => this.#send(input));
  }

  #send({
    agentId,
    text,
    messageId,
    images = [],
    whenBusy,
  }: Parsed<"sendMessage">): OperationResult<"sendMessage"> {
    const agent = this.#registry.get(agentId);
    const [, earlier] = agent.record.messageIds.find(([id]) => id === messageId) ?? [];
    if (earlier) return { turnId: earlier };
    const interrupts = whenBusy === "interrupt" && agent.state.isWorking;
    const turn = agent.send({ message: { text, messageId }, input: { text, images } }, interrupts);
    if (interrupts) agent.interrupt();
    return { turnId: turn.id };
  }

  async cancelAgent({ agentId }: Parsed<"cancelAgent">, call: Call): Promise<OperationResult<"cancelAgent">> {
    this.#recordOf(agentId, call);
    const agent = this.#registry.find(agentId);
    await agent?.cancel();
    return agent?.state.snapshot() ?? this.#registry.snapshotOf(agentId);
  }

  deleteAgent(
    { agentId, purge }: Parsed<"deleteAgent">,
    call: Call,
  ): Promise<OperationResult<"deleteAgent">> {
    return this.#registry.exclusive(agentId, async () => {
      const agent = this.#registry.find(agentId);
      // The user can purge a conversation whose record is damaged.
      if (!purge || call.caller.role === "agent" || !this.#store.has(agentId)) this.#recordOf(agentId, call);
      if (agent?.record.runId) throw inRun(agent.record);
      const closed = agent ? this.#registry.descendantsOf(agentId).filter(({ state }) => state.isPublic) : [];
      if (agent) await this.#registry.close(agent);
      if (purge) this.#store.purge(agentId);
      for (const id of [...closed.map(({ record }) => record.id), agentId]) {
        this.#events.announce({
          type: "agent",
          agentId: id,
          message: { type: "agent_deleted", payload: { agentId: id } },
        });
      }
      return {};
    });
  }

  async setAgentMode(
    { agentId, modeId }: Parsed<"setAgentMode">,
    call: Call,
  ): Promise<OperationResult<"setAgentMode">> {
    const { provider, modes, ancestors, cwd } = this.#recordOf(agentId, call);
    const agent = this.#registry.get(agentId);
    if (call.caller.role === "agent") {
      checkModeAmong(provider, modes, modeId);
      for (const id of new Set([call.caller.agentId, ...ancestors.slice(0, 1)])) {
        await this.#childModes.check(this.#registry.recordOf(id), { provider, modeId, cwd });
      }
    }
    await agent.setMode(modeId);
    await this.#childModes.restrictDescendants(agent.record);
    return agent.state.snapshot();
  }

  respondToPermission(
    { agentId, requestId, response }: Parsed<"respondToPermission">,
    call: Call,
  ): OperationResult<"respondToPermission"> {
    this.#recordOf(agentId, call);
    if (call.caller.role === "agent" && response.behavior === "allow") {
      throw new ClickSmithError(
        "FORBIDDEN",
        "An agent can deny a permission but not allow one. Ask the user to answer it.",
      );
    }
    this.#registry.get(agentId).permissions.respond(requestId, response);
    return {};
  }

  listAgents({ provider, limit }: Parsed<"listAgents">, { caller }: Call): OperationResult<"listAgents"> {
    const agents = this.#registry
      .all()
      .filter(
        ({ state, record }) =>
          state.isPublic && mayManage(caller, record) && (provider ?? record.provider) === record.provider,
      )
      .reverse()
      .sort((a, b) => Date.parse(b.record.createdAt) - Date.parse(a.record.createdAt));
    return { agents: agents.slice(0, limit).map(({ state }) => state.snapshot()) };
  }

  getAgent({ agentId }: Parsed<"getAgent">, call: Call): OperationResult<"getAgent"> {
    this.#recordOf(agentId, call);
    return this.#registry.snapshotOf(agentId);
  }

  async listPersistedAgents({
    provider,
    limit,
  }: Parsed<"listPersistedAgents">): Promise<OperationResult<"listPersistedAgents">> {
    const agents = [];
    for await (const record of this.#store.all()) {
      if (!record.sandboxed && (provider ?? record.provider) === record.provider)
        agents.push(persistedOf(record));
    }
    agents.sort((a, b) => Date.parse(b.lastActivityAt) - Date.parse(a.lastActivityAt));
    return { agents: agents.slice(0, limit) };
  }

  resumeAgent(input: Parsed<"resumeAgent">): Promise<OperationResult<"resumeAgent">> {
    return this.#registry.exclusive(input.handle.sessionId, async () =>
      (await this.#opener.openStored(input)).state.snapshot(),
    );
  }

  async waitForAgent(
    { agentId, until }: Parsed<"waitForAgent">,
    call: Call,
  ): Promise<OperationResult<"waitForAgent">> {
    // An agent that is being opened or closed is waited for as it is after that.
    const stored = await this.#registry.exclusive(agentId, async () => this.#recordOf(agentId, call));
    const open = this.#registry.find(agentId);
    const agent =
      (await open?.state.until(
        ({ status, pendingPermissions }) =>
          status !== "running" || (until !== "idle" && pendingPermissions.length > 0),
        call.signal,
      )) ?? this.#registry.snapshotOf(agentId);
    const [permission] = agent.pendingPermissions;
    if (permission) return { agent, permission };
    if (until !== "permission") return { agent, lastMessage: (open?.record ?? stored).lastMessage };
    const cause = agent.lastError ? ` Its last turn failed: ${agent.lastError}` : "";
    throw new ClickSmithError(
      "NO_PERMISSION_ASKED",
      `Agent ${agentId} has dealt with every message, and asks for no permission.${cause}`,
    );
  }

  fetchTimeline(
    { agentId, after, last }: Parsed<"fetchTimeline">,
    call: Call,
  ): OperationResult<"fetchTimeline"> {
    this.#recordOf(agentId, call);
    const log = this.#events.log("agent", agentId);
    const { entries, hasMore } = log.read(
      last === undefined ? after : Math.max(after, log.lastSeq - last),
      PAGE_BYTES,
    );
    return { events: entries.map(({ event }) => event), hasMore };
  }

  #recordOf(agentId: string, { caller }: Call): AgentRecord {
    const record = this.#registry.recordOf(agentId);
    if (mayManage(caller, record)) return record;
    throw new ClickSmithError(
      "FORBIDDEN",
      `Agent ${agentId} is not one that you started. An agent manages only its descendants.`,
    );
  }
}
