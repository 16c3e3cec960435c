import { ClickSmithError, type ProjectConfig } from "@clicksmith/protocol";
import type { DaemonConfig } from "./daemon-config.js";
import { parseConfig } from "./parse-config.js";
import { Providers } from "./providers.js";
import { isTrusted, mayBeAgentsEdit, readConfigFile, requireTrust } from "./trust.js";
import { BUILT_IN_PROVIDERS } from "./vendors/all.js";

export type Settings = Omit<ProjectConfig, "agents" | "defaultAgent"> & { providers: Providers };

const NO_FILE = { file: "agents.config.json", bytes: Buffer.alloc(0) };

/** The project's config as it is now: an edit needs no restart. */
export class ProjectSettings {
  readonly #config: DaemonConfig;
  readonly #watches = new Set<() => void>();
  #accepted: { bytes: Buffer; settings: Settings };

  constructor(config: DaemonConfig) {
    this.#config = config;
    this.#accepted = { bytes: NO_FILE.bytes, settings: this.#parse(NO_FILE.file, NO_FILE.bytes) };
  }

  /** The last settings that were valid and trusted, for callers that cannot wait or fail. */
  get accepted(): Settings {
    return this.#accepted.settings;
  }

  /** Throws `INVALID_CONFIG` or `UNTRUSTED_CONFIG`. */
  async current(): Promise<Settings> {
    const found = readConfigFile(this.#config);
    for (const check of this.#watches) check();
    const { file, bytes } = found ?? NO_FILE;
    if (bytes.equals(this.#accepted.bytes)) return this.#accepted.settings;

    const settings = this.#parse(file, bytes);
    if (found && !(await isTrusted(this.#config, found))) {
      const cause = mayBeAgentsEdit(this.#config)
        ? "changed while an agent could write it,"
        : "may have come with the project,";
      throw new ClickSmithError(
        "UNTRUSTED_CONFIG",
        `${file} ${cause} and can name programs to run. Review it with \`clicksmith trust\`.`,
      );
    }
    this.#accepted = { bytes, settings };
    return settings;
  }

  /** Until the returned function is called, a change to the config may be an agent's, and needs `clicksmith trust`. */
  watch(): () => void {
    const read = (): Buffer => (readConfigFile(this.#config) ?? NO_FILE).bytes;
    let seen = read();
    const check = (): void => {
      const bytes = read();
      if (!bytes.equals(seen)) requireTrust(this.#config, this.#accepted.bytes);
      seen = bytes;
    };
    this.#watches.add(check);
    return () => {
      this.#watches.delete(check);
      check();
    };
  }

  #parse(file: string, bytes: Buffer): Settings {
    const { config, providers } = parseConfig(file, bytes, [
      ...BUILT_IN_PROVIDERS,
      ...this.#config.providers,
    ]);
    return { ...config, providers: new Providers(providers, config.defaultAgent, this.#config) };
  }
}
