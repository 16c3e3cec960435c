export { type DaemonConfig, DaemonService } from "@clicksmith/core";
export { buildServer } from "@clicksmith/server";
export { checkLogin, type LoginCheck, readSettings } from "./project.js";
export { type DaemonOptions, resolveDaemonConfig } from "./resolve-config.js";
export { type RunningDaemon, startDaemon } from "./start-daemon.js";
