import type { DaemonClient } from "@clicksmith/client";
import { credentialFor, locateDaemon } from "@clicksmith/discovery";
import { serveMarks } from "@clicksmith/mcp/marks";
import { VERSION } from "./version.js";

/** Serves the marks over MCP on stdio. A run's agent also gets `look`, and any other `wait_for_request`. */
export function serveMcp({ cwd = process.cwd() }: { cwd?: string } = {}): Promise<void> {
  const {
    CLICKSMITH_RUN_ID: runId,
    CLICKSMITH_LOOK_URL: url,
    CLICKSMITH_LOOK_CREDENTIAL: credential,
  } = process.env;
  return serveMarks({
    cwd,
    version: VERSION,
    wait: runId
      ? undefined
      : async (timeoutSeconds, signal) => {
          const daemon = locateDaemon(cwd, "Ask the developer to run `clicksmith dev`.");
          const client = await clientOf(daemon.url, credentialFor("waiter", daemon.token));
          return client.call("waitForRequest", { timeoutSeconds }, { signal });
        },
    look:
      runId && url && credential
        ? async (input, signal) =>
            (await clientOf(url, credential)).call("look", { ...input, runId }, { signal })
        : undefined,
  });
}

async function clientOf(url: string, credential: string): Promise<DaemonClient> {
  const { DaemonClient } = await import("@clicksmith/client");
  return new DaemonClient({ url, authHeader: `Bearer ${credential}` });
}
