// What can be asked of a project with no daemon running.

export { checkLogin, type LoginCheck } from "./agents/check-login.js";
export type { DaemonConfig } from "./config/daemon-config.js";
export { ProjectSettings, type Settings } from "./config/project-settings.js";
export { type ConfigFile, isTrusted, readConfigFile, trustConfig } from "./config/trust.js";
export { findBrowser, whyNoBrowser } from "./platform/find-browser.js";
export type { ConfinementSupport } from "./process/confinement/policy.js";
export { probeConfinement } from "./process/confinement/probe.js";
export type { LogLevel } from "./util/log.js";
