export { authorize, unauthorized } from "./access/authorize.js";
export type { Caller } from "./access/caller.js";
export type { DaemonConfig, LogLevel } from "./config/daemon-config.js";
export { DaemonService } from "./service/daemon-service.js";
export type { Call } from "./service/handlers.js";
export type { Announcement } from "./store/event-bus.js";
export type { EventLog } from "./store/event-log.js";
