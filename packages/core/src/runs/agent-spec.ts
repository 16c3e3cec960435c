import fs from "node:fs";
import path from "node:path";
import type { Execution, Isolation, McpServerConfig } from "@clicksmith/protocol";
import type { RunAgentSpec } from "../agents/run-agent.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { Provider } from "../config/providers.js";
import type { Jail } from "../process/types.js";
import { runFiles, runsFolder, sessionsFolder } from "../storage/layout.js";

export interface Seat {
  runId: string;
  conversationId: string;
  provider: Provider;
  execution: Execution;
  isolation: Isolation;
  path: string;
  jail: Jail;
}

/** What a run's agent starts with. */
export function agentSpec(config: DaemonConfig, seat: Seat): RunAgentSpec {
  const { runId, provider, execution, jail } = seat;
  const brief = briefFile(config, runId);
  fs.mkdirSync(path.dirname(brief), { recursive: true, mode: 0o700 });
  return {
    id: seat.conversationId,
    runId,
    provider,
    cwd: seat.path,
    jail,
    model: execution.model,
    modeId: execution.modeId,
    env: {
      ...whereTheMarksAre(config, runId),
      CLICKSMITH_BUNDLE_PATH: runFiles(config.storageRoot, runId).bundle,
      CLICKSMITH_INSTRUCTION_FILE: brief,
      CLICKSMITH_MODE: execution.mode,
      CLICKSMITH_ISOLATION: seat.isolation,
    },
    mcpServers: mcpServersFor(config, runId),
    readable: [
      runsFolder(config.storageRoot),
      sessionsFolder(config.storageRoot),
      path.dirname(brief),
      config.mcpScript,
    ],
  };
}

export function mcpServersFor(config: DaemonConfig, runId: string): Record<string, McpServerConfig> {
  return {
    clicksmith: { command: process.execPath, args: [config.mcpScript], env: whereTheMarksAre(config, runId) },
  };
}

/** Outside the project, since a dev server would serve it from there. */
export function briefFile({ cacheDir }: DaemonConfig, runId: string): string {
  return path.join(cacheDir, "briefs", `${runId}.md`);
}

function whereTheMarksAre({ storageRoot }: DaemonConfig, runId: string): Record<string, string> {
  return { CLICKSMITH_RUN_ID: runId, CLICKSMITH_STATE_DIR: storageRoot };
}
