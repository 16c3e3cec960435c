import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import {
  createDaemonTestContext,
  type DaemonTestContext,
  type DaemonTestOptions,
} from "@clicksmith/daemon/testing";
import type { NewElement, PageMessage, PanelMessage } from "@clicksmith/protocol";
import type { Browser, FrameLocator, Page } from "playwright-core";

const INDEX_HTML = '<h1 class="title">Pricing</h1>\n<button class="button">Get started</button>\n';

/** The page's side of the picker's messages, and nothing else. */
const FRAMING_PAGE = `<!doctype html><html lang="en"><title>App</title><main><h1>App</h1>
<iframe title="ClickSmith" allow="clipboard-write" width="380" height="720" style="border:0"></iframe></main>
<script>
  window.heard = [];
  addEventListener("message", ({ data }) => heard.push(data.clicksmith ?? data));
  document.querySelector("iframe").src = "PANEL?origin=" + location.origin;
</script>`;

export interface FramedPanel extends DaemonTestContext {
  page: Page;
  panel: FrameLocator;
  appUrl: string;
  /** The daemon, by the host name that the browser was paired on. */
  panelOrigin: string;
  /** Posts as a script in the page would. */
  post: (message: PageMessage) => Promise<void>;
  mark: (element?: Partial<NewElement>) => Promise<void>;
  /** The last message of this type that the panel gave the page. */
  heard: (type: PanelMessage["type"]) => Promise<PanelMessage | undefined>;
  /** Uncaught errors and CSP violations. */
  faults: string[];
}

/** A real daemon, and its panel in a paired page that the test speaks for. */
export async function openFramedPanel(
  browser: Browser,
  { appHost = "127.0.0.1", ...options }: DaemonTestOptions & { appHost?: string } = {},
): Promise<FramedPanel> {
  const context = await createDaemonTestContext({
    tmpDir: process.env.TEST_SCRATCH,
    ...options,
    files: { "index.html": INDEX_HTML, ...options.files },
  });
  let html = "";
  const server = http.createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(html),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const appUrl = `http://${appHost}:${(server.address() as AddressInfo).port}/`;

  const page = await (await browser.newContext({ viewport: { width: 1100, height: 820 } })).newPage();
  const faults: string[] = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on(
    "console",
    (message) => /Content Security Policy|script-src/.test(message.text()) && faults.push(message.text()),
  );
  const heard: FramedPanel["heard"] = (type) =>
    page.evaluate(`heard.findLast(({ type }) => type === "${type}")`);
  const post: FramedPanel["post"] = (clicksmith) =>
    page.evaluate((json) => frames[0]?.postMessage(JSON.parse(json), "*"), JSON.stringify({ clicksmith }));

  const link = new URL((await context.client.createPairingCode({ appUrl })).url);
  html = FRAMING_PAGE.replace("PANEL", `${link.origin}/panel`);
  await page.goto(link.href);
  await page.waitForURL(appUrl);
  await page.waitForFunction("heard.length > 0");
  let offers = 0;
  return {
    ...context,
    page,
    panel: page.frameLocator("iframe"),
    appUrl,
    panelOrigin: link.origin,
    post,
    heard,
    faults,
    mark: (element) =>
      post({
        type: "mark",
        offer: `offer-${++offers}`,
        app: { url: appUrl, route: "/" },
        element: {
          locator: { kind: "source", file: "index.html", line: 2, column: 0 },
          el: { tag: "button", text: "Get started", attrs: { class: "button" } },
          ...element,
        },
      }),
    async cleanup() {
      await page.context().close();
      server.close().closeAllConnections();
      await context.cleanup();
    },
  };
}
