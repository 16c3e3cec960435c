import fs from "node:fs";
import http from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import path from "node:path";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { type Probe, probePicker } from "./picker-probe.js";

export const PICKER_FOLDER = path.dirname(createRequire(import.meta.url).resolve("@clicksmith/picker"));

export interface StaticPage {
  page: Page;
  probe: Probe;
  /** The paths that the browser has asked for. */
  requests: string[];
  close(): Promise<void>;
}

/** Opens some HTML with the built picker in it, as `window.picker`. The panel's frame is on another site. */
export async function openStaticPage(
  browser: Browser,
  body: string,
  {
    headers,
    takesMarks,
    ...options
  }: BrowserContextOptions & { headers?: Record<string, string>; takesMarks?: boolean } = {},
): Promise<StaticPage> {
  const requests: string[] = [];
  const server = http.createServer(({ url = "/" }, response) => {
    requests.push(url);
    if (!url.endsWith(".js")) {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...headers });
      response.end(`<!doctype html><title>App</title><script type="module" src="/boot.js"></script>${body}`);
      return;
    }
    const boot = `import { mountPicker } from "/picker.js";
      window.picker = mountPicker({ panelUrl: "http://127.0.0.1:${port}/panel" });`;
    response.writeHead(200, { "content-type": "text/javascript" });
    response.end(
      url.endsWith("/boot.js") ? boot : fs.readFileSync(path.join(PICKER_FOLDER, path.basename(url))),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  const page = await browser.newPage(options);
  const probe = await probePicker(page, { takesMarks });
  await page.goto(`http://localhost:${port}/`);
  return {
    page,
    probe,
    requests,
    async close() {
      await page.close();
      server.closeAllConnections();
      server.close();
    },
  };
}
