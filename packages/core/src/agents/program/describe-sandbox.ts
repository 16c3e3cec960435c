import type { DaemonConfig } from "../../config/daemon-config.js";
import type { Provider } from "../../config/providers.js";
import { mainWorkingTree } from "../../git/git-dirs.js";
import type { ConfinementPolicy } from "../../process/confinement/policy.js";
import type { Launcher } from "../../process/launcher.js";
import type { DriverSandbox } from "../drivers/driver.js";
import { commandAccess } from "./command-access.js";
import { confinementOf } from "./confinement.js";

/** What a driver must know of a run's sandbox on this machine. */
export async function describeSandbox(
  policy: ConfinementPolicy,
  provider: Provider,
  config: DaemonConfig,
  launcher: Launcher,
): Promise<DriverSandbox> {
  const { root } = policy;
  const confinement = await confinementOf(launcher, provider);
  return {
    root,
    confinement,
    project: root === config.root ? undefined : { root: config.root, mainRoot: mainWorkingTree(config.root) },
    commands: confinement === "vendor" ? commandAccess(policy, config.userStateDir) : undefined,
    isVendorSandboxRefused: (await launcher.support()).vendorSandboxFault !== undefined,
  };
}
