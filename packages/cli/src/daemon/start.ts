import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { DaemonClient } from "@clicksmith/client";
import { locateProject, type Project } from "@clicksmith/discovery";
import { ClickSmithError, type ErrorBody } from "@clicksmith/protocol/lite";
import { logFile } from "./log-file.js";

/** What the background daemon tells its starter, once. */
export type StartReport = { ready: true } | ErrorBody;

const TIMEOUT_MS = 60_000;
const RETRY_MS = 100;
const MAX_LOG_BYTES = 5 * 2 ** 20;

/** Starts a daemon that outlives this process. If another command does so at the same time, both get that one. */
export async function startInBackground(
  find: () => Promise<DaemonClient | undefined>,
  options: { port?: number },
): Promise<{ client: DaemonClient; started: boolean }> {
  const project = locateProject();
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    const report = await spawnDaemon(project, options);
    const started = "ready" in report;
    // The daemon that holds the lock is either about to listen or about to end.
    if (!started && (report.code !== "DAEMON_RUNNING" || Date.now() > deadline)) {
      throw ClickSmithError.fromBody(report);
    }
    if (!started) await sleep(RETRY_MS);
    const client = await find();
    if (client) return { client, started };
    if (started) throw ClickSmithError.fromBody(endedEarly(project));
  }
}

function spawnDaemon(project: Project, options: { port?: number }): Promise<StartReport> {
  const log = openLog(logFile(project));
  const script = fileURLToPath(new URL("background.js", import.meta.url));
  const child = spawn(process.execPath, [script, JSON.stringify({ ...options, cwd: project.root })], {
    cwd: project.root,
    detached: true,
    stdio: ["ignore", log, log, "ipc"],
  });
  fs.closeSync(log);
  return new Promise<StartReport>((resolve, reject) => {
    child.once("message", resolve).once("error", reject);
    child.once("disconnect", () => resolve(endedEarly(project)));
  }).finally(() => child.unref());
}

function openLog(file: string): number {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const isLong = (fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES;
  if (isLong) fs.truncateSync(file);
  return fs.openSync(file, "a", 0o600);
}

function endedEarly(project: Project): ErrorBody {
  return { code: "NO_DAEMON", error: `The daemon ended as it started. Its log is ${logFile(project)}.` };
}
