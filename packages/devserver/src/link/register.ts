import http from "node:http";
import { json } from "node:stream/consumers";
import type { DaemonClient } from "@clicksmith/client";
import type { AppServer } from "@clicksmith/protocol";

/** What a dev server gets from the daemon. The credential can only read the previewed run. */
export interface DaemonAccess {
  daemonUrl: string;
  credential: string;
  /** The daemon as a browser reaches it, which may be through a forwarded port. */
  panelOrigin?: string;
  /** From `--url`, as a browser reaches it. Pages of this origin may load modules from a Vite on another port. */
  appOrigin?: string;
}

/** Registers a dev server with the daemon. It rejects if no daemon runs. */
export type Register = (app: AppServer) => Promise<DaemonAccess>;

/** Under `clicksmith dev`, whose process keeps the owner's token to itself. */
export function registerThroughCli(registrationUrl: string): Register {
  return (app) =>
    new Promise((resolve, reject) => {
      http
        .request(registrationUrl, { method: "POST", agent: false }, (answer) => {
          if (answer.statusCode === 200) resolve(json(answer) as Promise<DaemonAccess>);
          else reject(new Error(`clicksmith dev answered ${answer.resume().statusCode}.`));
        })
        .on("error", reject)
        .end(JSON.stringify(app));
    });
}

/** Finds the project's daemon, and uses the owner's token for these calls only. */
export async function registerAsOwner(
  cwd: string,
  app: AppServer | undefined,
  url?: URL,
): Promise<DaemonAccess> {
  const owner = await (await import("@clicksmith/client")).DaemonClient.discover({ cwd });
  const [{ appUrl, ...access }] = await Promise.all([
    owner.call("getDevServerCredential", { appUrl: url?.href }),
    app && registerApp(owner, app),
  ]);
  return { daemonUrl: owner.url, ...access, appOrigin: appUrl && new URL(appUrl).origin };
}

async function registerApp(owner: DaemonClient, app: AppServer): Promise<void> {
  const { packageManagerCommand } = await import("../util/package-manager.js");
  const [install, { appUrl: browserUrl }] = await Promise.all([
    packageManagerCommand(app.launch.cwd, "install"),
    owner.call("getDevServerCredential", { appUrl: app.url }),
  ]);
  await owner.call("registerApp", { ...app, install, browserUrl });
}
