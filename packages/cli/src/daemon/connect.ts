import { ClickSmithError, DaemonClient } from "@clicksmith/client";
import { hasCode } from "@clicksmith/protocol/lite";
import type { Terminal } from "../terminal/terminal.js";
import { readBackground } from "./background-record.js";

export interface Reached {
  /** It hears no event until it subscribes. */
  client: DaemonClient;
  /** This call started the daemon, which outlives the command. */
  started: boolean;
}

/** A client for this folder's daemon, which is started if none runs. */
export async function connect(terminal: Terminal): Promise<DaemonClient> {
  const { client, started } = await ensureDaemon(terminal);
  if (started) await handOverEnvironment(client);
  return client;
}

/** For a command that starts an agent or commits. It does so with this shell's `PATH`, keys and git identity. */
export async function connectToAct(terminal: Terminal, options: { port?: number } = {}): Promise<Reached> {
  const reached = await ensureDaemon(terminal, options);
  if (reached.started || readBackground()) await handOverEnvironment(reached.client);
  return reached;
}

async function handOverEnvironment(client: DaemonClient): Promise<void> {
  await client.call("setEnvironment", { env: process.env as Record<string, string>, pid: process.pid });
}

/** `port` is for a daemon that has to be started. */
async function ensureDaemon(terminal: Terminal, options: { port?: number } = {}): Promise<Reached> {
  const client = await findDaemon();
  if (client && !readBackground()?.isOutdated) return { client, started: false };
  const { startInBackground } = await import("./start.js");
  if (!client) return terminal.busy("Starting the daemon", startInBackground(findDaemon, options));

  // It loads modules as it needs them, and an upgrade has replaced those.
  const { stopIfIdle } = await import("./stop.js");
  const port = await stopIfIdle(client);
  if (port === undefined) return { client, started: false };
  const restarting = startInBackground(findDaemon, { port: options.port ?? port }).catch((error: unknown) => {
    // Another project's daemon may take the port while it is free.
    if (options.port === undefined && hasCode(error, "PORT_IN_USE")) return startInBackground(findDaemon, {});
    throw error;
  });
  return terminal.busy("Restarting the daemon", restarting);
}

export async function findDaemon(): Promise<DaemonClient | undefined> {
  requireOwner();
  try {
    return await DaemonClient.discover({ live: false });
  } catch (error) {
    if (hasCode(error, "NO_DAEMON")) return undefined;
    throw error;
  }
}

/** Not a barrier, which is confinement's job: it keeps a helpful agent from applying its own work. */
export function requireOwner(): void {
  if (!process.env.CLICKSMITH_RUN_ID) return;
  throw new ClickSmithError(
    "FORBIDDEN",
    "This command acts as the user, and CLICKSMITH_RUN_ID says that a run's agent called it. An agent reads its marks through `clicksmith mcp`.",
  );
}
