import { locateProject } from "@clicksmith/discovery";
import type { DaemonConfig } from "../../src/config/daemon-config.js";

export function testConfig(cwd: string, overrides: Partial<DaemonConfig> = {}): DaemonConfig {
  return {
    ...locateProject({ cwd }),
    host: "127.0.0.1",
    port: 0,
    token: "test-token",
    version: "0.0.0",
    logLevel: "warn",
    env: process.env,
    bubblewrap: true,
    agentIdleMs: 600_000,
    sandboxTtlMs: 86_400_000,
    providers: [],
    neverDefault: [],
    mcpScript: "",
    installedFolders: [],
    panelDir: "",
    ...overrides,
  };
}

/** For calls that the test never cancels. */
export const NEVER = new AbortController().signal;
