import fs from "node:fs";
import path from "node:path";
import { readAddress } from "@clicksmith/discovery";
import type { Execution, McpServerConfig } from "@clicksmith/protocol";
import type { RunAgentSpec } from "../agents/run-agent.js";
import { lookerCredential } from "../auth/credentials.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { Provider } from "../config/providers.js";
import { findBrowser } from "../platform/find-browser.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { runFiles, runsFolder, sessionsFolder } from "../storage/layout.js";

export interface AgentRequest {
  runId: string;
  conversationId: string;
  provider: Provider;
  execution: Execution;
  sandbox: Sandbox;
}

/** What a run's agent starts with. */
export function agentSpec(
  config: DaemonConfig,
  request: AgentRequest,
  isolation = request.sandbox.info.isolation,
): RunAgentSpec {
  const { runId, conversationId, provider, execution, sandbox } = request;
  const brief = briefFile(config, runId);
  const look = lookVariables(config, runId);
  fs.mkdirSync(path.dirname(brief), { recursive: true, mode: 0o700 });
  return {
    id: conversationId,
    runId,
    provider,
    policy: sandbox.policy,
    model: execution.model,
    modeId: execution.modeId,
    env: {
      ...runVariables(config, runId),
      ...look,
      CLICKSMITH_BUNDLE_PATH: runFiles(config.storageRoot, runId).bundle,
      CLICKSMITH_INSTRUCTION_FILE: brief,
      CLICKSMITH_MODE: execution.mode,
      CLICKSMITH_ISOLATION: isolation,
    },
    mcpServers: mcpServersFor(config, runId, look),
    readable: [
      runsFolder(config.storageRoot),
      sessionsFolder(config.storageRoot),
      path.dirname(brief),
      config.mcpScript,
    ],
  };
}

/** `secrets` must be left out where the result goes on a command line. The agent's own environment has them too. */
export function mcpServersFor(
  config: DaemonConfig,
  runId: string,
  secrets?: Record<string, string>,
): Record<string, McpServerConfig> {
  const env = { ...runVariables(config, runId), ...secrets };
  return { clicksmith: { command: process.execPath, args: [config.mcpScript], env } };
}

/** What gives the MCP server its `look`. A confined agent cannot read the daemon's address for itself. */
export function lookVariables(
  { userStateDir, token, env }: DaemonConfig,
  runId: string,
): Record<string, string> | undefined {
  const url = findBrowser(env) && readAddress(userStateDir)?.url;
  return url
    ? { CLICKSMITH_LOOK_URL: url, CLICKSMITH_LOOK_CREDENTIAL: lookerCredential(runId, token) }
    : undefined;
}

/** Outside the project, since a dev server would serve it from there. */
export function briefFile({ cacheDir }: DaemonConfig, runId: string): string {
  return path.join(cacheDir, "briefs", `${runId}.md`);
}

function runVariables({ storageRoot }: DaemonConfig, runId: string): Record<string, string> {
  return { CLICKSMITH_RUN_ID: runId, CLICKSMITH_STATE_DIR: storageRoot };
}
