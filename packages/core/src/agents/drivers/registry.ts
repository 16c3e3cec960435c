import type { DriverId } from "@clicksmith/protocol";
import type { ProjectSettings } from "../../config/project-settings.js";
import type { Driver } from "./driver.js";

// Each is imported on first use, so that a daemon pays only for the protocols that it speaks.
const LOADERS: Record<DriverId, () => Promise<Driver>> = {
  command: async () => (await import("./command/driver.js")).commandDriver,
  acp: async () => (await import("./acp/driver.js")).acpDriver,
  claude: async () => (await import("./claude/driver.js")).claudeDriver,
  codex: async () => (await import("./codex/driver.js")).codexDriver,
};

export function loadDriver(id: DriverId): Promise<Driver> {
  return LOADERS[id]();
}

export async function driverOf(settings: ProjectSettings, providerId: string): Promise<Driver> {
  return loadDriver((await settings.current()).providers.pick(providerId).driver);
}
