export { type DaemonOptions, resolveDaemonConfig } from "./resolve-config.js";
