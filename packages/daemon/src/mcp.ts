import { credentialFor, locateProject, readAddress, readToken } from "@clicksmith/discovery";
import { serveMarks } from "@clicksmith/mcp/marks";
import { ClickSmithError, type Output } from "@clicksmith/protocol";
import { VERSION } from "./version.js";

/** Serves the marks over MCP on stdio. Only `wait_for_request` needs a daemon, and a run's agent does not get that. */
export function serveMcp({ cwd = process.cwd() }: { cwd?: string } = {}): Promise<void> {
  const wait = process.env.CLICKSMITH_RUN_ID ? undefined : waitForRequest.bind(undefined, cwd);
  return serveMarks({ cwd, version: VERSION, wait });
}

async function waitForRequest(
  cwd: string,
  timeoutSeconds: number,
  signal: AbortSignal,
): Promise<Output<"waitForRequest">> {
  const { root, userStateDir } = locateProject({ cwd });
  const [address, token] = [readAddress(userStateDir), readToken(userStateDir)];
  if (!address || !token)
    throw new ClickSmithError(
      "NO_DAEMON",
      `No daemon runs for ${root}. Ask the developer to run \`clicksmith dev\`.`,
    );
  const { DaemonClient } = await import("@clicksmith/client");
  const client = new DaemonClient({
    url: address.url,
    authHeader: `Bearer ${credentialFor("waiter", token)}`,
  });
  return client.call("waitForRequest", { timeoutSeconds }, { signal });
}
