import { ClickSmithError, type DriverId } from "@clicksmith/protocol";
import type { Driver } from "./driver.js";

// Each is imported on first use, so that a daemon pays only for the protocols that it speaks.
const LOADERS: Partial<Record<DriverId, () => Promise<Driver>>> = {
  command: async () => (await import("./command/driver.js")).commandDriver,
  acp: async () => (await import("./acp/driver.js")).acpDriver,
};

export async function loadDriver(id: DriverId): Promise<Driver> {
  const load = LOADERS[id];
  if (!load) throw new ClickSmithError("AGENT_FAILED", `There is no driver ${JSON.stringify(id)}.`);
  return load();
}
