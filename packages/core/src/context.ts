import { Credentials } from "./auth/credentials.js";
import type { DaemonConfig } from "./config/daemon-config.js";
import { ProjectSettings } from "./config/project-settings.js";
import { ProcessLauncher } from "./process/launcher.js";
import type { Launcher } from "./process/types.js";
import { EventBus } from "./storage/event-bus.js";
import { createLogger, type Logger } from "./util/log.js";

/** What every part of a daemon shares. */
export interface Context {
  config: DaemonConfig;
  log: Logger;
  events: EventBus;
  settings: ProjectSettings;
  credentials: Credentials;
  launcher: Launcher;
  /** The daemon's own origin, once it listens. */
  url?: string;
}

export function createContext(config: DaemonConfig): Context {
  const log = createLogger(config.logLevel);
  return {
    config,
    log,
    events: new EventBus(config, log),
    settings: new ProjectSettings(config),
    credentials: new Credentials(config.token),
    launcher: new ProcessLauncher(config, log),
  };
}
