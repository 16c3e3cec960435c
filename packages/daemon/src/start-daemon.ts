import { once } from "node:events";
import { type DaemonConfig, DaemonService } from "@clicksmith/core";
import { ClickSmithError } from "@clicksmith/protocol";
import { buildServer } from "@clicksmith/server";
import { type DaemonOptions, resolveDaemonConfig } from "./resolve-config.js";

const PORTS_TO_TRY = 200;

export interface RunningDaemon {
  config: DaemonConfig;
  service: DaemonService;
  /** Such as `http://127.0.0.1:8722` */
  url: string;
  close: () => Promise<void>;
  /** Settles once it has stopped, whoever asked. */
  closed: Promise<void>;
}

/** Starts a daemon and its server. With no `port` it takes the default one, or the next that is free. */
export async function startDaemon(options: DaemonOptions = {}): Promise<RunningDaemon> {
  const config = await resolveDaemonConfig(options);
  const service = new DaemonService({ config });
  await service.init();
  const app = await buildServer(service);
  const lastPort = options.port ?? config.port + PORTS_TO_TRY;

  for (let { port } = config; !app.server.listening; port++) {
    try {
      await app.listen({ host: config.host, port });
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "EADDRINUSE" && port < lastPort) continue;
      await app.close();
      const cause = code === "EADDRINUSE" ? "is in use by another program" : `cannot be used (${message})`;
      throw new ClickSmithError(
        "PORT_IN_USE",
        `Port ${port} ${cause}. Choose another with --port, or name none to take a free one.`,
      );
    }
  }
  const closed = once(app.server, "close").then(() => {});
  return {
    config,
    service,
    url: service.url ?? app.listeningOrigin,
    close: () => app.close(),
    closed,
  };
}
