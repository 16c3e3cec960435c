import http from "node:http";
import { text } from "node:stream/consumers";
import { SKIP_HEADER } from "@clicksmith/protocol/lite";

/** Tells a web app from its API, whose root is not found or not HTML. */
export async function servesPages(url: string): Promise<boolean> {
  const answer = await requestPage(url);
  if (!answer) return false;
  const { statusCode, headers } = answer.destroy();
  return (
    headers.location !== undefined ||
    (statusCode !== 404 && /^text\/html/i.test(headers["content-type"] ?? ""))
  );
}

/** The port of the Vite from which a backend's page loads its modules, if the page names one. */
export async function vitePortOf(url: string, signal: AbortSignal): Promise<number | undefined> {
  const answer = await requestPage(url, signal);
  const html = answer ? await text(answer).catch(() => "") : "";
  return Number(/:(\d+)\/[\w/-]*@vite\/client/.exec(html)?.[1]) || undefined;
}

async function requestPage(url: string, signal?: AbortSignal): Promise<http.IncomingMessage | undefined> {
  const { get } = url.startsWith("https:") ? await import("node:https") : http;
  const headers = { accept: "text/html", [SKIP_HEADER]: "1" };
  return new Promise((resolve) => {
    get(url, { headers, agent: false, rejectUnauthorized: false, signal }, resolve).on("error", () =>
      resolve(undefined),
    );
  });
}
