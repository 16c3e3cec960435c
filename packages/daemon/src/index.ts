export { checkLogin, type LoginCheck, readSettings } from "./project.js";
export { type DaemonOptions, resolveDaemonConfig } from "./resolve-config.js";
