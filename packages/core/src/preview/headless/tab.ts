import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Box, Login, Probe, ProbeConfig } from "@clicksmith/protocol";
import type { Browser, CDPSession, Page } from "puppeteer-core";
import { within } from "../../util/async.js";
import { type LoggedError, watchConsole } from "./console-errors.js";
import { type AppRoutes, ReadOnlyProxy } from "./proxy.js";
import type { Traffic } from "./traffic.js";

/** For the first compile of a route. */
const LOAD_MS = 120_000;
/** A page that still changes this long after its last request never stops. */
const QUIET_MS = 2500;
/** Between a script's arrival and its next request, the page may show no sign of work. */
const REQUEST_GAP_MS = 100;
/** A page that goes on making requests this long after its last script polls. */
const POLLING_MS = 10_000;
/** A script in an endless loop answers nothing. */
const ANSWER_MS = 45_000;
const PROBE = 'globalThis[Symbol.for("clicksmith.probe")]';

export interface Viewport {
  width: number;
  height: number;
}

export interface VisitRequest extends Omit<ProbeConfig, "login"> {
  route: string;
  viewport: Viewport;
  theme: "light" | "dark";
  login: Login | undefined;
}

/** A page that could not be shown. Its message is a sentence that says why. */
export class PageProblem extends Error {}

/** A page of the headless browser, with a profile and a proxy of its own. It keeps only its cache between visits. */
export class Tab {
  readonly errors: LoggedError[];
  readonly #page: Page;
  readonly #session: CDPSession;
  readonly #proxy: ReadOnlyProxy;
  readonly #origin: string;
  readonly #probeDir: string;

  static async open(browser: Browser, routes: AppRoutes, probeDir: string): Promise<Tab> {
    const proxy = new ReadOnlyProxy(routes);
    try {
      const context = await browser.createBrowserContext({
        proxyServer: await proxy.listen(),
        // Else the browser would go past the proxy to the user's own server.
        proxyBypassList: ["<-loopback>"],
        downloadBehavior: { policy: "deny" },
      });
      const page = await context.newPage();
      page.on(
        "dialog",
        (dialog) =>
          void (dialog.type() === "beforeunload" ? dialog.accept() : dialog.dismiss()).catch(() => {}),
      );
      const session = await page.createCDPSession();
      await proxy.requests.watch(session);
      return new Tab(page, session, proxy, await watchConsole(session), routes.app.origin, probeDir);
    } catch (error) {
      proxy.close();
      throw error;
    }
  }

  private constructor(
    page: Page,
    session: CDPSession,
    proxy: ReadOnlyProxy,
    errors: LoggedError[],
    origin: string,
    probeDir: string,
  ) {
    this.errors = errors;
    this.#page = page;
    this.#session = session;
    this.#proxy = proxy;
    this.#origin = origin;
    this.#probeDir = probeDir;
  }

  get traffic(): Traffic {
    return this.#proxy.traffic;
  }

  /** Loads a route, and waits until it has settled. Throws `PageProblem`. */
  async visit({ route, viewport, theme, login, ...config }: VisitRequest): Promise<void> {
    const [page, origin] = [this.#page, this.#origin];
    this.#proxy.guardsLogin = login !== undefined;
    this.#proxy.isVisiting = true;
    this.traffic.held.clear();
    const probeConfig: ProbeConfig = {
      ...config,
      login: login && { origin, local: login.local, session: login.session },
    };
    const start = `${PROBE} = probeModule.startProbe(${JSON.stringify(probeConfig)})`;
    const [{ identifier }] = await Promise.all([
      page.evaluateOnNewDocument(`(() => {${this.#read("probe.js")}\n${start}})()`),
      page.setViewport(viewport),
      page.emulateMediaFeatures([
        { name: "prefers-color-scheme", value: theme },
        { name: "prefers-reduced-motion", value: config.steadyAt === undefined ? "no-preference" : "reduce" },
      ]),
      login && this.#setCookies(login),
    ]);
    try {
      const loading = this.#session.send("Page.navigate", { url: origin + route }, { timeout: 0 });
      const { errorText } = await within(LOAD_MS, loading, () => ({ errorText: "no answer in two minutes" }));
      const [held] = [...this.traffic.held].slice(-1);
      // An error page with no body is the browser's own, and still says what the server did.
      if (errorText && errorText !== "net::ERR_HTTP_RESPONSE_CODE_FAILURE")
        throw new PageProblem(
          held
            ? `It leads to ${held.replace("GET ", "")}, which is not opened.`
            : `It did not load (${errorText}).`,
        );
      await this.#settle();
      if (!this.traffic.hasReachedCopy)
        throw new PageProblem(
          "All of it comes from a server that `clicksmith dev` did not start, which cannot show a run.",
        );
    } finally {
      page.removeScriptToEvaluateOnNewDocument(identifier).catch(() => {});
    }
  }

  async resize(viewport: Viewport): Promise<void> {
    await this.#page.setViewport(viewport);
    await this.#settle();
    // A script may have measured the page in the middle of a transition.
    await this.#evaluate('dispatchEvent(new Event("resize"))');
    await this.#settle();
  }

  /** Calls our script in the page. The page could have replaced it, so the answer is only ever shown. */
  async ask<Name extends keyof Probe>(
    name: Name,
    ...args: Parameters<Probe[Name]>
  ): Promise<Awaited<ReturnType<Probe[Name]>>> {
    return (await this.#evaluate(`${PROBE}.${name}(...${JSON.stringify(args)})`)) as Awaited<
      ReturnType<Probe[Name]>
    >;
  }

  async audit(): ReturnType<Probe["audit"]> {
    await this.#evaluate(`globalThis.axe?.run ? 0 : void (() => {${this.#read("axe.js")}\n})()`);
    return this.ask("audit");
  }

  /** A JPEG of the window, or of a part of it, as a data URL. */
  async screenshot(box?: Box): Promise<string> {
    const scroll = box && (await this.#session.send("Page.getLayoutMetrics")).cssVisualViewport;
    const clip = box &&
      scroll && { x: box.x + scroll.pageX, y: box.y + scroll.pageY, width: box.w, height: box.h, scale: 1 };
    const data = await this.#page.screenshot({
      type: "jpeg",
      quality: 80,
      encoding: "base64",
      captureBeyondViewport: false,
      clip,
    });
    return `data:image/jpeg;base64,${data}`;
  }

  /** Ends the page's scripts, and forgets what it stored. If it throws, close the tab. */
  async leave(): Promise<void> {
    this.#proxy.isVisiting = false;
    await this.ask("leave");
    await this.#page.goto("about:blank");
    // A reload that was under way can overtake that. The page would run on, and Chromium may never answer the next visit.
    if (this.#page.url() !== "about:blank") throw new Error("The page has reloaded.");
    await Promise.all([
      this.#session.send("Storage.clearDataForOrigin", { origin: this.#origin, storageTypes: "all" }),
      this.#session.send("Network.clearBrowserCookies"),
    ]);
  }

  async close(): Promise<void> {
    this.#proxy.close();
    await this.#page
      .browserContext()
      .close()
      .catch(() => {});
  }

  /** Waits until no request is open and the page has stopped changing, both at once. It may reload meanwhile. */
  async #settle(): Promise<void> {
    const startedAt = Date.now();
    const { requests } = this.#proxy;
    while (Date.now() < startedAt + LOAD_MS) {
      const { changedAt, isIdle } = requests;
      const isPolling = Date.now() > Math.max(startedAt, requests.codeAt) + POLLING_MS;
      if (!isIdle || (!isPolling && Date.now() < changedAt + REQUEST_GAP_MS)) await sleep(10);
      else if (await this.ask("untilQuiet", QUIET_MS).then(() => true, isNavigating))
        if (requests.changedAt === changedAt || isPolling) return;
    }
    throw new PageProblem("It was still loading after two minutes.");
  }

  async #evaluate(expression: string): Promise<unknown> {
    const answer = this.#session.send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    const { result, exceptionDetails } = await within(ANSWER_MS, answer, () => {
      throw new PageProblem("It does not respond. One of its scripts may be in an endless loop.");
    });
    if (exceptionDetails)
      throw new PageProblem(/^(?:Error: )?(.*)/.exec(exceptionDetails.exception?.description ?? "")?.[1]);
    return result.value;
  }

  async #setCookies({ cookie, readable = [] }: Login): Promise<void> {
    const cookies = [...cookie.matchAll(/([^=;\s]+)=([^;]*)/g)].map(([, name = "", value = ""]) => ({
      name,
      value,
      url: `${this.#origin}/`,
      httpOnly: !readable.includes(name),
      secure: /^__(?:Secure|Host)-/.test(name),
    }));
    if (cookies.length > 0) await this.#session.send("Network.setCookies", { cookies });
  }

  #read(script: string): string {
    return fs.readFileSync(path.join(this.#probeDir, script), "utf8");
  }
}

/** A call into the page fails when its document is replaced. */
function isNavigating(error: unknown): false {
  if (/context|navigated/i.test(String(error))) return false;
  throw error;
}
