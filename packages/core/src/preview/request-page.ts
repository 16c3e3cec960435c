import http from "node:http";
import https from "node:https";

/** Has a dev server compile the app's first page. Whatever it answers will do. */
export function requestPage(serverUrl: string, appUrl: string): Promise<unknown> {
  const { host, pathname } = new URL(appUrl);
  const { get } = serverUrl.startsWith("https:") ? https : http;
  // The server is on loopback, and its certificate names the app's host.
  const options = { headers: { host, accept: "text/html" }, agent: false, rejectUnauthorized: false };
  return new Promise((resolve) => {
    get(serverUrl + pathname, options, (answer) => answer.resume().on("close", resolve)).on("error", resolve);
  });
}
