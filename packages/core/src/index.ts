export type { Caller } from "./access/caller.js";
export type { DaemonConfig, LogLevel } from "./config/daemon-config.js";
