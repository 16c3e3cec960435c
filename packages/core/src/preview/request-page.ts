import http from "node:http";
import https from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import { SKIP_HEADER, WRITTEN_PATH, type Written } from "@clicksmith/protocol";

const WRITTEN_MS = 120_000;

/** Has a dev server compile the app's first page. Any answer will do but 503, which Nuxt gives while it starts. */
export async function requestPage(serverUrl: string, appUrl: string, deadline: number): Promise<void> {
  const { host, pathname } = new URL(appUrl);
  while (Date.now() < deadline) {
    const signal = AbortSignal.timeout(Math.max(0, deadline - Date.now()));
    if ((await statusOf(serverUrl + pathname, { headers: { host, accept: "text/html" }, signal })) !== 503)
      return;
    await sleep(200);
  }
}

/** Waits until a second server serves the files. False if it cannot tell. */
export async function reportWrites(serverUrl: string, written: Written): Promise<boolean> {
  const options = {
    method: "POST",
    headers: { [SKIP_HEADER]: "1" },
    signal: AbortSignal.timeout(WRITTEN_MS),
  };
  return (await statusOf(serverUrl + WRITTEN_PATH, options, JSON.stringify(written))) === 204;
}

function statusOf(url: string, options: http.RequestOptions, body?: string): Promise<number | undefined> {
  const { request } = url.startsWith("https:") ? https : http;
  return new Promise((resolve) => {
    // The server is on loopback, and its certificate names the app's host.
    request(url, { ...options, agent: false, rejectUnauthorized: false }, (answer) =>
      resolve(answer.resume().statusCode),
    )
      .on("error", () => resolve(undefined))
      .end(body);
  });
}
