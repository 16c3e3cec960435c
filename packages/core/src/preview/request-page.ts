import http from "node:http";
import https from "node:https";
import { setTimeout as sleep } from "node:timers/promises";

/** Has a dev server compile the app's first page. Any answer will do but 503, which Nuxt gives while it starts. */
export async function requestPage(serverUrl: string, appUrl: string, deadline: number): Promise<void> {
  const { host, pathname } = new URL(appUrl);
  const { get } = serverUrl.startsWith("https:") ? https : http;
  // The server is on loopback, and its certificate names the app's host.
  const options = { headers: { host, accept: "text/html" }, agent: false, rejectUnauthorized: false };
  while (Date.now() < deadline) {
    const signal = AbortSignal.timeout(Math.max(0, deadline - Date.now()));
    const status = await new Promise((resolve) => {
      get(serverUrl + pathname, { ...options, signal }, (answer) => resolve(answer.resume().statusCode)).on(
        "error",
        resolve,
      );
    });
    if (status !== 503) return;
    await sleep(200);
  }
}
