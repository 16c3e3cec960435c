export { authorize, unauthorized } from "./auth/authorize.js";
export type { DaemonConfig } from "./config/daemon-config.js";
export { DaemonService } from "./service/daemon-service.js";
export type { Announcement } from "./storage/event-bus.js";
export type { EventLog } from "./storage/event-log.js";
export type { Call, Caller } from "./util/call.js";
export type { LogLevel } from "./util/log.js";
