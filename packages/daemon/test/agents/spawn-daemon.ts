import { spawn } from "node:child_process";
import { once } from "node:events";
import { DaemonClient } from "@clicksmith/client";
import { onTestFinished } from "vitest";

const token = "spawned-daemon-token";

/** A daemon in a process of its own, which can be killed and whose memory can be told from the test's. */
export async function spawnDaemon(options: object) {
  const code = `
    const { startDaemon } = await import("@clicksmith/daemon");
    const daemon = await startDaemon(${JSON.stringify({ port: 0, token, ...options })});
    process.on("message", () => process.send(process.resourceUsage().maxRSS / 1024));
    process.on("disconnect", () => daemon.close());
    process.send(daemon.url);`;
  const daemon = spawn(process.execPath, ["--input-type=module", "-e", code], {
    cwd: import.meta.dirname,
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  const exited = once(daemon, "exit");
  const [url] = await once(daemon, "message");
  const authHeader = `Bearer ${token}`;
  const client = new DaemonClient({ url, authHeader, reconnect: false, live: false });
  onTestFinished(async () => {
    await client.close();
    if (daemon.connected) daemon.disconnect();
    await exited;
  });
  return {
    client,
    authHeader,
    kill: () => daemon.kill("SIGKILL") && exited,
    peakMegabytes: async () => daemon.send("") && (await once(daemon, "message"))[0],
  };
}
