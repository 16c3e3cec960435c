import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { DaemonClient } from "@clicksmith/client";
import { CLI_BIN } from "./cli.js";

export interface DaemonProcess {
  /** Also the id of its process group. */
  pid: number;
  /** Connected. It does not reconnect. */
  client: DaemonClient;
  exited: Promise<unknown>;
  stderr: () => string;
  stop: () => Promise<void>;
}

/** The built daemon as a child of this process, to be timed or killed. */
export async function spawnDaemon(cwd: string, env: Record<string, string> = {}): Promise<DaemonProcess> {
  const child = spawn(process.execPath, [CLI_BIN, "daemon", "--port", "0", "--json"], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text));
  const exited = once(child, "exit");
  const isReady = await Promise.race([
    once(createInterface(child.stdout), "line").then(() => true),
    exited.then(() => false),
  ]);
  if (!isReady) throw new Error(`The daemon did not start:\n${stderr}`);

  const client = await DaemonClient.discover({ cwd, reconnect: false });
  await client.connect();
  await client.giveConsent();
  return {
    pid: child.pid as number,
    client,
    exited,
    stderr: () => stderr,
    async stop() {
      await client.close();
      child.kill();
      await exited;
    },
  };
}
