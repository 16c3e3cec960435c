import type { Confinement } from "@clicksmith/protocol";
import type { Provider } from "../../config/providers.js";
import type { Launcher } from "../../process/launcher.js";
import { loadDriver } from "../drivers/registry.js";

/** What holds a provider's agent in a sandbox on this machine. Drivers act on this answer, and decide nothing. */
export async function confinementOf(launcher: Launcher, provider: Provider): Promise<Confinement> {
  const { confines, vendorSandboxFault } = await launcher.support();
  if (confines) return "bubblewrap";
  if (vendorSandboxFault) return "none";
  return (await loadDriver(provider.driver)).hasVendorSandbox ? "vendor" : "none";
}
