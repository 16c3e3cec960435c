import http from "node:http";
import https from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import {
  SKIP_HEADER,
  WATCH_EVENTS_PATH,
  type WatchEvents,
  WRITTEN_PATH,
  type Written,
} from "@clicksmith/protocol";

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
  return (await post(serverUrl + WRITTEN_PATH, written)) === 204;
}

/** Tells a second Vite what its watcher should report. */
export async function reportWatchEvents(serverUrl: string, events: WatchEvents): Promise<void> {
  await post(serverUrl + WATCH_EVENTS_PATH, events);
}

function post(url: string, body: object): Promise<number | undefined> {
  const options = {
    method: "POST",
    headers: { [SKIP_HEADER]: "1" },
    signal: AbortSignal.timeout(WRITTEN_MS),
  };
  return statusOf(url, options, JSON.stringify(body));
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
