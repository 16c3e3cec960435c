import fs from "node:fs";
import { type DaemonOptions, startDaemon } from "@clicksmith/daemon";

const WATCH_MS = 2000;

type Daemon = Awaited<ReturnType<typeof startDaemon>>;

/** Runs a daemon in this process until it is told to stop. A second signal ends the process at once. */
export async function serve(options: DaemonOptions, onReady: (daemon: Daemon) => void): Promise<void> {
  const daemon = await startDaemon(options);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => void daemon.close());
  const { root, userStateDir } = daemon.config;
  for (const folder of [root, userStateDir]) whenGone(folder, daemon.close);
  onReady(daemon);
  await daemon.closed;
}

/** No command could find a daemon whose project or state folder has been moved or deleted. */
function whenGone(folder: string, stop: () => Promise<void>): void {
  const { ino } = fs.statSync(folder);
  fs.watchFile(folder, { interval: WATCH_MS, persistent: false }, (now) => {
    if (now.ino !== ino) void stop();
  });
}
