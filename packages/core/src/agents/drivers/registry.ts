import type { DriverId } from "@clicksmith/protocol";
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
