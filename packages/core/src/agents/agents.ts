import { type Confinement, messageOf, type ProviderInfo } from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { ProjectSettings } from "../config/project-settings.js";
import type { Provider } from "../config/providers.js";
import type { Launcher } from "../process/launcher.js";
import type { EventBus } from "../storage/event-bus.js";
import type { Logger } from "../util/log.js";
import { Agent } from "./agent.js";
import { ChildModes } from "./children.js";
import { loadDriver } from "./drivers/registry.js";
import { AgentOpener } from "./open.js";
import { AgentOperations } from "./operations.js";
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
import { type AgentTimeouts, DEFAULT_TIMEOUTS } from "./timeouts.js";
import { recoverTurns } from "./turns/recover.js";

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

/** Wires a daemon's conversations together, and gives its runs their agents. */
export class Agents {
  readonly operations: AgentOperations;
  readonly #store: AgentStore;
  readonly #catalog: ProviderCatalog;
  readonly #registry: AgentRegistry;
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
    const opener = new AgentOpener({ config, settings, store, registry, childModes, mcpServers });
    this.operations = new AgentOperations(store, registry, opener, childModes, events);
    this.#store = store;
    this.#catalog = catalog;
    this.#registry = registry;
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
  factsOf(providerId: string): Pick<ProviderInfo, "models" | "login"> {
    return this.#catalog.of(providerId);
  }

  /** The vendor's own id of a conversation, once its model has had a turn. */
  vendorSessionOf(agentId: string): string | undefined {
    return this.#store.readOrSkip(agentId)?.resumeId;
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
}
