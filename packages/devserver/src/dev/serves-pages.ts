import http from "node:http";
import type { AppServer } from "@clicksmith/protocol";
import { SKIP_HEADER } from "../gateway/skip-header.js";

/** Tells a web app from its API, whose root is not found or not HTML. */
export async function servesPages({ url, launch }: AppServer): Promise<boolean> {
  const { get } = launch.tls ? await import("node:https") : http;
  const options = {
    headers: { accept: "text/html", [SKIP_HEADER]: "1" },
    agent: false,
    rejectUnauthorized: false,
  };
  return new Promise((resolve) => {
    get(url, options, (answer) => {
      const { statusCode, headers } = answer;
      resolve(
        headers.location !== undefined ||
          (statusCode !== 404 && /^text\/html/i.test(headers["content-type"] ?? "")),
      );
      answer.destroy();
    }).on("error", () => resolve(false));
  });
}
