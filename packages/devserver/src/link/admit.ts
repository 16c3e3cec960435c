import http from "node:http";
import { json } from "node:stream/consumers";
import type { DaemonClient } from "@clicksmith/client";
import type { AppServer } from "@clicksmith/protocol";

/** All that a dev server holds. The credential can only read the previewed run. */
export interface Admission {
  daemonUrl: string;
  credential: string;
}

/** Makes a dev server known to the daemon. It rejects while there is none. */
export type Admit = (app: AppServer) => Promise<Admission>;

/** Under `clicksmith dev`, whose process keeps the owner's token to itself. */
export function admitThroughHost(hostUrl: string): Admit {
  return (app) =>
    new Promise((resolve, reject) => {
      http
        .request(hostUrl, { method: "POST", agent: false }, (answer) => {
          if (answer.statusCode === 200) resolve(json(answer) as Promise<Admission>);
          else reject(new Error(`clicksmith dev answered ${answer.resume().statusCode}.`));
        })
        .on("error", reject)
        .end(JSON.stringify(app));
    });
}

/** Finds the project's daemon, and uses the owner's token for these calls only. */
export async function admitAsOwner(cwd: string, app: AppServer | undefined): Promise<Admission> {
  const owner = await (await import("@clicksmith/client")).DaemonClient.discover({ cwd });
  const [{ credential }] = await Promise.all([
    owner.call("getDevServerCredential", {}),
    app && register(owner, app),
  ]);
  return { daemonUrl: owner.url, credential };
}

async function register(owner: DaemonClient, app: AppServer): Promise<void> {
  const { packageManagerCommand } = await import("../dev/package-manager.js");
  await owner.call("registerApp", {
    ...app,
    install: await packageManagerCommand(app.launch.cwd, "install"),
  });
}
