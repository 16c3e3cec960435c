import path from "node:path";
import { ClickSmithError, type DriverId, type ProviderEntry } from "@clicksmith/protocol";
import which from "which";
import type { DaemonConfig } from "./daemon-config.js";

export type Provider = ProviderEntry & { label: string; driver: DriverId; command: string; args: string[] };

/** The configured providers, and which of them this machine has. */
export class Providers {
  readonly all: Provider[];
  readonly #defaultId: string | undefined;
  readonly #config: DaemonConfig;

  constructor(all: Provider[], defaultId: string | undefined, config: DaemonConfig) {
    this.all = all;
    this.#defaultId = defaultId;
    this.#config = config;
  }

  /** The named provider or else the default one, with the full path of its program. */
  pick(id: string | undefined): Provider {
    const provider = id === undefined ? this.default() : this.all.find((each) => each.id === id);
    if (!provider && id === undefined) {
      const lines = this.all.flatMap(({ install }) => (install ? [`\n  ${install}`] : []));
      throw new ClickSmithError(
        "NO_AGENT",
        `No coding agent is installed. Name a provider, or install one:${lines.join("")}`,
      );
    }
    if (!provider) {
      const known = this.all.map((each) => each.id).join(", ");
      throw new ClickSmithError(
        "UNKNOWN_PROVIDER",
        `There is no provider ${JSON.stringify(id)}. Use one of ${known}, or add it to agents.config.json.`,
      );
    }
    const command = this.locate(provider);
    if (command) return { ...provider, command };
    const way = provider.install ? `Install it with \`${provider.install}\`` : "Install it";
    throw new ClickSmithError(
      "AGENT_NOT_INSTALLED",
      `The program ${JSON.stringify(provider.command)} of provider ${provider.id} was not found. ${way}, or correct its "command" in agents.config.json.`,
    );
  }

  default(): Provider | undefined {
    if (this.#defaultId !== undefined) return this.all.find(({ id }) => id === this.#defaultId);
    return this.all.find(
      (provider) => !this.#config.neverDefault.includes(provider.id) && this.locate(provider),
    );
  }

  /** A relative path is the project's own copy: the sandbox's may have been edited by an agent. */
  locate({ command, env }: Provider): string | undefined {
    const program = path.basename(command) === command ? command : path.resolve(this.#config.root, command);
    return which.sync(program, { path: env?.PATH ?? this.#config.env.PATH, nothrow: true }) ?? undefined;
  }
}

/** Lays entries over earlier ones of the same id, field by field. */
export function mergeEntries(...layers: ProviderEntry[][]): ProviderEntry[] {
  const byId = new Map<string, ProviderEntry>();
  for (const entry of layers.flat()) {
    const under = byId.get(entry.id);
    // One vendor's flags mean nothing to a program that speaks another protocol.
    const flags =
      entry.driver && under?.driver && entry.driver !== under.driver
        ? { args: [], resumeArgs: undefined }
        : {};
    byId.set(entry.id, { ...under, ...flags, ...entry, env: { ...under?.env, ...entry.env } });
  }
  return [...byId.values()];
}
