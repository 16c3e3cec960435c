import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { SKIP_HEADER } from "@clicksmith/protocol/lite";

/** The app's own server, or the second one. */
export type Side = "own" | "second";

export const otherThan = (side: Side): Side => (side === "own" ? "second" : "own");

/** Where a server listens, and the folder that it serves. */
export interface Server {
  url: string;
  root: string;
  /** What every request of ours carries, so that it passes for a tab's and gets past the gateway. */
  headers: http.OutgoingHttpHeaders;
}

export interface Answer {
  status: number;
  body: string;
}

const TIMEOUT_MS = 150_000;

/** A GET, or a POST of `json`. The status is 0 if there is no answer. */
export function ask({ url, headers }: Server, path: string, json?: object): Promise<Answer> {
  const { request } = url.startsWith("https:") ? https : http;
  const options = {
    path,
    method: json ? "POST" : "GET",
    headers: { [SKIP_HEADER]: "1", accept: "text/html,*/*", ...headers },
    agent: false,
    // The server is on loopback, and its certificate names the app's host.
    rejectUnauthorized: false,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  return new Promise<Answer>((resolve, reject) => {
    request(url, options, (answer) => {
      text(answer).then((body) => resolve({ status: answer.statusCode ?? 0, body }), reject);
    })
      .on("error", reject)
      .end(json && JSON.stringify(json));
  }).catch(() => ({ status: 0, body: "" }));
}
