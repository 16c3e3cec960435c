import {
  type Confinement,
  DAEMON_NAME,
  type daemonOperations,
  type Output,
  type Parsed,
  PROTOCOL_VERSION,
} from "@clicksmith/protocol";
import type { Agents } from "../agents/agents.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { CommandEnvironments } from "../config/environment.js";
import type { ProjectSettings } from "../config/project-settings.js";
import type { Launcher } from "../process/launcher.js";
import type { Call, Handlers } from "../util/call.js";

interface DaemonInfoOptions {
  config: DaemonConfig;
  environments: CommandEnvironments;
  settings: ProjectSettings;
  launcher: Launcher;
  daemonUrl(): string | undefined;
  agents: Pick<Agents, "factsOf" | "confinementOf">;
  countActiveSessions(): Promise<number>;
  previews: { appServer(): { url: string } | undefined };
  isSessionWaiting(): boolean;
  requestStop(): void;
  onEnvironmentChange(): Promise<void>;
}

/** The operations that are about the daemon itself. */
export class DaemonInfo implements Handlers<typeof daemonOperations> {
  readonly #options: DaemonInfoOptions;

  constructor(options: DaemonInfoOptions) {
    this.#options = options;
  }

  async health(_: unknown, { caller }: Call): Promise<Output<"health">> {
    const { config } = this.#options;
    const url = this.#options.daemonUrl();
    const alive = {
      ok: true,
      name: DAEMON_NAME,
      version: config.version,
      protocolVersion: PROTOCOL_VERSION,
    } as const;
    if (caller.role !== "owner" && caller.role !== "panel") return alive;
    const [activeSessions, confinement] = await Promise.all([
      this.#options.countActiveSessions(),
      this.#confinement(),
    ]);
    const { host, repoRoot } = config;
    const port = url ? Number(new URL(url).port || 80) : config.port;
    return {
      ...alive,
      host,
      port,
      pid: process.pid,
      repoRoot,
      activeSessions,
      appUrl: this.#options.previews.appServer()?.url,
      confinement,
    };
  }

  async listProviders(_: unknown, { caller }: Call): Promise<Output<"listProviders">> {
    const { providers } = await this.#options.settings.current();
    const defaultId = providers.default()?.id;
    return {
      isSessionWaiting: this.#options.isSessionWaiting() || undefined,
      providers: providers.all.map((provider) => {
        const { id, label, driver, install } = provider;
        const installed = providers.locate(provider) !== undefined;
        const { models, login } = this.#options.agents.factsOf(id);
        return {
          id,
          label,
          driver,
          installed,
          default: id === defaultId,
          install,
          models,
          // It may name the user, which an agent need not pass on to its model.
          login: caller.role === "agent" ? undefined : login,
        };
      }),
    };
  }

  async setEnvironment({ env, pid }: Parsed<"setEnvironment">): Promise<Output<"setEnvironment">> {
    if (this.#options.environments.adopt(env, pid)) await this.#options.onEnvironmentChange();
    return {};
  }

  stop(): Output<"stop"> {
    this.#options.requestStop();
    return {};
  }

  async #confinement(): Promise<Confinement> {
    const { launcher, settings } = this.#options;
    if (await launcher.confines()) return "bubblewrap";
    const provider = settings.accepted.providers.default();
    return provider ? this.#options.agents.confinementOf(provider) : "none";
  }
}
