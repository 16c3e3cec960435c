import type { Credentials } from "./access/credentials.js";
import type { DaemonConfig } from "./config/daemon-config.js";
import type { ProjectSettings } from "./config/project-settings.js";
import type { Logger } from "./log.js";
import type { Launcher } from "./process/types.js";
import type { EventBus } from "./store/event-bus.js";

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
