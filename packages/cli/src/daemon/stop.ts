import { setTimeout as sleep } from "node:timers/promises";
import { ClickSmithError, type DaemonClient } from "@clicksmith/client";
import { isAlive, locateProject, readAddress } from "@clicksmith/discovery";
import type { Run } from "@clicksmith/protocol";
import { isWorking } from "@clicksmith/protocol/lite";

const CLOSING_MS = 60_000;
const EXITING_MS = 5000;
const POLL_MS = 10;

/** Resolves once the daemon has ended what it started, and is gone itself. */
export async function stopDaemon(client: DaemonClient): Promise<void> {
  const { userStateDir } = locateProject();
  const pid = readAddress(userStateDir)?.pid;
  await client.stop();
  if (pid === undefined) return;

  // Only a parent is told of a process's end.
  if (!(await until(() => readAddress(userStateDir)?.pid !== pid, CLOSING_MS))) {
    throw new ClickSmithError(
      "TIMEOUT",
      `The daemon has not stopped after a minute. End it with \`kill -9 ${pid}\`.`,
    );
  }
  // A program that embeds its daemon lives on.
  await until(() => !isAlive(pid), EXITING_MS);
}

/** Gives the port that it listened on, or undefined if a run, an agent or a dev server still needs it. */
export async function stopIfIdle(client: DaemonClient): Promise<number | undefined> {
  const [{ port, appUrl }, runs, agents] = await Promise.all([
    client.health(),
    listAllRuns(client),
    client.listAgents(),
  ]);
  const isBusy =
    runs.some(({ status }) => isWorking(status) || status === "applying") ||
    [...runs.flatMap(({ checks = [] }) => checks), ...agents].some(({ status }) => status === "running");
  if (appUrl || isBusy) return undefined;
  await stopDaemon(client);
  await client.close();
  return port;
}

async function listAllRuns(client: DaemonClient, cursor?: string): Promise<Run[]> {
  const { runs, nextCursor } = await client.listRuns({ limit: 1000, cursor });
  return nextCursor ? [...runs, ...(await listAllRuns(client, nextCursor))] : runs;
}

async function until(isDone: () => boolean, timeoutMs: number): Promise<boolean> {
  const deadline = Date.now() + timeoutMs;
  while (!isDone() && Date.now() < deadline) await sleep(POLL_MS);
  return isDone();
}
