import {
  type Confinement,
  DAEMON_NAME,
  type daemonOperations,
  type Output,
  PROTOCOL_VERSION,
} from "@clicksmith/protocol";
import type { Agents } from "../agents/agents.js";
import type { Context } from "../context.js";
import type { Call, Handlers } from "../util/call.js";

interface Sources {
  agents: Pick<Agents, "modelsOf" | "confinementOf">;
  countActiveSessions(): Promise<number>;
  previews: { appUrl(): string | undefined };
  requestStop(): void;
}

/** The operations that are about the daemon itself. */
export class DaemonInfo implements Handlers<typeof daemonOperations> {
  readonly #context: Context;
  readonly #sources: Sources;

  constructor(context: Context, sources: Sources) {
    this.#context = context;
    this.#sources = sources;
  }

  async health(_: unknown, { caller }: Call): Promise<Output<"health">> {
    const { config, url } = this.#context;
    const alive = {
      ok: true,
      name: DAEMON_NAME,
      version: config.version,
      protocolVersion: PROTOCOL_VERSION,
    } as const;
    if (caller.role !== "owner" && caller.role !== "panel") return alive;
    const [activeSessions, confinement] = await Promise.all([
      this.#sources.countActiveSessions(),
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
      appUrl: this.#sources.previews.appUrl(),
      confinement,
    };
  }

  async listProviders(): Promise<Output<"listProviders">> {
    const { providers } = await this.#context.settings.current();
    const defaultId = providers.default()?.id;
    return {
      providers: providers.all.map((provider) => {
        const { id, label, driver, install } = provider;
        const installed = providers.locate(provider) !== undefined;
        return {
          id,
          label,
          driver,
          installed,
          default: id === defaultId,
          install,
          models: this.#sources.agents.modelsOf(id),
        };
      }),
    };
  }

  stop(): Output<"stop"> {
    this.#sources.requestStop();
    return {};
  }

  async #confinement(): Promise<Confinement> {
    const { launcher, settings } = this.#context;
    if (await launcher.confines()) return "bubblewrap";
    const provider = settings.accepted.providers.default();
    return provider ? this.#sources.agents.confinementOf(provider) : "none";
  }
}
