// What the command line asks of a project with no daemon running.
import { ProjectSettings, type Settings } from "@clicksmith/core/project";
import { type DaemonOptions, resolveDaemonConfig } from "./resolve-config.js";

export {
  type ConfigFile,
  type ConfinementSupport,
  checkLogin,
  findBrowser,
  isTrusted,
  type LoginCheck,
  probeConfinement,
  readConfigFile,
  type Settings,
  trustConfig,
  whyNoBrowser,
} from "@clicksmith/core/project";
export { resolveDaemonConfig } from "./resolve-config.js";

/** The project's config laid over the built-in providers. Throws `INVALID_CONFIG` or `UNTRUSTED_CONFIG`. */
export async function readSettings(options: DaemonOptions = {}): Promise<Settings> {
  return new ProjectSettings(await resolveDaemonConfig(options)).current();
}
