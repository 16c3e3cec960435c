import { type DaemonOptions, startDaemon } from "@clicksmith/daemon";

type Daemon = Awaited<ReturnType<typeof startDaemon>>;

/** Runs a daemon in this process until it is told to stop. A second signal ends the process at once. */
export async function serve(options: DaemonOptions, onReady: (daemon: Daemon) => void): Promise<void> {
  const daemon = await startDaemon(options);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => void daemon.close());
  onReady(daemon);
  await daemon.closed;
}
