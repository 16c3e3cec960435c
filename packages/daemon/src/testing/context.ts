import { randomBytes } from "node:crypto";
import path from "node:path";
import { DaemonClient } from "@clicksmith/client";
import type { DaemonOptions } from "../resolve-config.js";
import { type RunningDaemon, startDaemon } from "../start-daemon.js";
import { removeFolder, throwawayFolder } from "./folders.js";
import { createRepository, type Files } from "./repository.js";
import { scriptedProviders } from "./scripted/providers.js";
import type { Script } from "./scripted/script.js";

export interface DaemonTestOptions extends DaemonOptions {
  /** Puts the scripted agent behind these provider ids. The others stay the real CLIs. */
  scripts?: Record<string, Script>;
  /** What the throwaway repository holds. With `cwd` there is none. */
  files?: Files;
  /** Where everything throwaway goes. The default is the system's temporary folder. */
  tmpDir?: string;
}

export interface TestDaemon extends Pick<RunningDaemon, "config" | "service" | "url"> {
  port: number;
  /** The owner's `Authorization` header. */
  agentMcpAuthHeader: string;
  close: () => Promise<void>;
  /** Stops it and starts another on the same state and port, to which the client reconnects. */
  restart: () => Promise<void>;
}

export interface DaemonTestContext {
  daemon: TestDaemon;
  /** Connected, as the owner. */
  client: DaemonClient;
  /** The daemon's project. */
  cwd: string;
  /** Stops the daemon and its agents, and deletes everything throwaway. */
  cleanup: () => Promise<void>;
}

/** A real daemon in this process, on a free port, with state of its own. */
export async function createDaemonTestContext(options: DaemonTestOptions = {}): Promise<DaemonTestContext> {
  const { scripts = {}, files, tmpDir, providers = [], ...given } = options;
  const folder = throwawayFolder(tmpDir, "test");
  try {
    const cwd = given.cwd ?? (await createRepository({ files, tmpDir: folder })).root;
    const { daemon, client } = await startWithClient({
      port: 0,
      token: randomBytes(32).toString("hex"),
      userStateDir: path.join(folder, "state"),
      cacheDir: path.join(folder, "cache"),
      ...given,
      cwd,
      providers: [...scriptedProviders(scripts, path.join(folder, "scripts")), ...providers],
    });
    const cleanup = async (): Promise<void> => {
      await client.close();
      await daemon.close();
      await removeFolder(folder);
    };
    return { daemon, client, cwd, cleanup };
  } catch (error) {
    await removeFolder(folder);
    throw error;
  }
}

async function startWithClient(
  options: DaemonOptions,
): Promise<Pick<DaemonTestContext, "daemon" | "client">> {
  let running = await startDaemon(options);
  const { config, service, url } = running;
  const authHeader = `Bearer ${config.token}`;
  const client = new DaemonClient({ url, authHeader });
  const daemon: TestDaemon = {
    config,
    service,
    url,
    port: Number(new URL(url).port),
    agentMcpAuthHeader: authHeader,
    close: () => running.close(),
    async restart() {
      await running.close();
      running = await startDaemon({ ...options, port: daemon.port });
      daemon.service = running.service;
      // The first may still go out on the old socket.
      await client.ping().catch(() => client.ping());
    },
  };
  try {
    await client.connect();
    // A test's author has chosen its agents and checks, and is not there to be asked.
    await client.giveConsent();
  } catch (error) {
    await client.close();
    await running.close();
    throw error;
  }
  return { daemon, client };
}
