import type { HeardError, Picker, PickerConfig } from "@clicksmith/protocol";
import type { ViteHotContext } from "vite/types/hot.js";
import type { WorkerGuard } from "./workers.js";

export interface BootConfig {
  picker: PickerConfig;
  pickerPath: string;
  livePath: string;
  /** The query that opens the socket to a page of another origin. */
  key: string;
  hasHotPreviews: boolean;
  /** For a page that has no script tag to say what it was served. */
  state: GatewayState;
}

/** What the gateway tells a page, when it connects and on each change. */
export interface GatewayState {
  /** Of the preview that is served, or empty. */
  revision: string;
  /** Changes when another server takes over, and the page cannot follow by hot reload. */
  server: string;
  /** How often the files that hot reload serves have been swapped. */
  flips: number;
  assets?: ChangedAsset[];
  /** The files on disk have changed, and the server has no live reload to show that. */
  isOutdated?: boolean;
}

/** A file that has just changed, and that the page may hold though no module imports it. */
export interface ChangedAsset {
  pathname: string;
  /** False if it was added or deleted. Then the code that refers to it gets a hot update too. */
  isEdited: boolean;
}

/** Runs in the app's page. It is sent as its own source text, so it may use nothing outside itself. */
export async function boot(
  { picker: config, pickerPath, livePath, key, hasHotPreviews, state }: BootConfig,
  workers: WorkerGuard,
  captureErrors: (hear: (heard: HeardError) => void) => void,
  hashRouteOf: (hash: string) => string,
  gatewayUrl: string,
): Promise<void> {
  const tag = document.currentScript;
  const served = tag?.dataset ?? { ...state, flips: String(state.flips) };
  /** Differs for each answer of the gateway's. */
  const copy = tag?.nonce;
  const { origin } = new URL(gatewayUrl);
  // Tells Vite's client that the page has the picker.
  Reflect.set(window, Symbol.for("clicksmith.booted"), true);
  // A framework that hydrates the whole document would find a tag that it did not render.
  tag?.remove();
  if (window !== window.top) return;
  workers.start(served.revision ?? "");
  // The app's modules have run by then, and can take hot updates.
  let hasRun = document.readyState === "complete";
  for (const type of ["DOMContentLoaded", "load"]) addEventListener(type, () => (hasRun = true));
  /** How long a reload waits for what may never end. */
  const MAX_WAIT_MS = 10_000;
  const wait = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS));
  // A reload would cancel a navigation that is under way. One that ends in a download leaves the page as it is.
  let leaving: Promise<void> | undefined;
  addEventListener("beforeunload", () => void (leaving = wait()));
  // They run before the picker has loaded, and may fail at once.
  const earlyErrors: Parameters<Picker["hearError"]>[0][] = [];
  let hearError: Picker["hearError"] = (heard) => {
    if (earlyErrors.length < 100) earlyErrors.push(heard);
  };
  const early = new AbortController();
  for (const type of ["error", "unhandledrejection"])
    addEventListener(type, hearError, { signal: early.signal });
  captureErrors((heard) => hearError(heard));

  const { mountPicker } = (await import(pickerPath)) as { mountPicker: (config: PickerConfig) => Picker };
  const picker = mountPicker(
    origin === location.origin ? config : { ...config, targetUrl: origin + config.targetUrl + key },
  );
  const servedBy = served.server ?? "";
  /** The address that each changed file has been given. */
  const renewed = new Map<string, string>();
  let isReloading = false;
  let latest: GatewayState | undefined;
  let settled: Promise<boolean> | undefined;
  // Show the badge now, since the dev server may stop before its first message.
  if (served.revision) picker.setPreviewing(true);
  early.abort();
  hearError = (event) => picker.hearError(event);
  for (const event of earlyErrors) hearError(event);
  listen();
  if (hasHotPreviews) void catchUpWithVite();

  function listen(): void {
    const socket = new WebSocket(origin.replace("http", "ws") + livePath + key);
    socket.onmessage = ({ data }) => show(JSON.parse(data) as GatewayState);
    // A second server compiles the page's route ahead. Not every browser has an event for a router's moves.
    let route: string | undefined;
    const tellRoute = (): void => {
      // Some apps keep their state in the hash, and a message that is too long would end the socket.
      const hash = hashRouteOf(location.hash);
      const now = location.pathname + (hash.length < 1000 ? hash : "");
      if (origin === location.origin && socket.readyState === socket.OPEN && route !== now)
        socket.send((route = now));
    };
    const timer = setInterval(tellRoute, 250);
    socket.onopen = tellRoute;
    // The badge stays meanwhile, because the page still runs the previewed code.
    socket.onclose = () => {
      clearInterval(timer);
      void workers.abandon();
      setTimeout(listen, 2000);
    };
  }

  /** Hot updates come by Vite's socket, which may open after ours. A flip in between would change only the badge. */
  async function catchUpWithVite(): Promise<void> {
    const client = document.querySelector<HTMLScriptElement>('script[src$="/@vite/client"]');
    if (!client) return;
    const { createHotContext } = (await import(client.src)) as {
      createHotContext: (owner: string) => ViteHotContext;
    };
    const hot = createHotContext(livePath);
    hot.on(livePath, (flips: number) => {
      if (String(flips) !== served.flips) reloadIfStale(`${flips} ${latest?.server ?? servedBy}`);
    });
    hot.send(livePath);
  }

  function show(told: GatewayState): void {
    const { revision, server, flips, assets = [], isOutdated } = told;
    settled = workers.settle(revision);
    void settled.then((needsLoad) => (needsLoad ? reload() : undefined));
    // A page that was loading has missed the hot update, and may hold code from either side of it.
    const hasMissedFlip = !(latest && hasRun) && String(flips) !== served.flips;
    latest = told;
    if (isOutdated) void reload();
    const isStale = hasMissedFlip || server !== servedBy || !assets.every(swapAsset);
    reloadIfStale(isStale ? `${flips} ${server}` : "");
    // The hot update goes first: drawing the badge, and loading the panel, would hold it up.
    if (!isReloading) setTimeout(() => picker.setPreviewing(revision !== ""), 100);
  }

  /** A hot update may make an `<img>` anew, and the browser would give it the picture that it remembers. */
  function renewLaterImages(): void {
    new MutationObserver(() => {
      for (const image of document.images) {
        const address = renewed.get(image.src);
        if (address) image.setAttribute("src", address);
      }
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["src"] });
  }

  /** False if the page uses the file in a way that only a reload renews. */
  function swapAsset({ pathname, isEdited }: ChangedAsset): boolean {
    const matches = (url: string): boolean => url.split("?")[0] === new URL(pathname, origin).href;
    const elements = [
      ...document.querySelectorAll<HTMLImageElement | HTMLLinkElement>("img[src], link[href]"),
    ].filter((element) => matches(urlOf(element)));
    const address = `${origin === location.origin ? "" : origin}${encodeURI(pathname)}?t=${Date.now()}`;
    for (const element of elements) element.setAttribute("src" in element ? "src" : "href", address);
    if (renewed.size === 0) renewLaterImages();
    renewed.set(new URL(pathname, origin).href, address);
    if (elements.length > 0 || !isEdited) return true;
    // An `<img>` that once loaded it may be gone by now, so images count only by their `currentSrc`.
    const loads = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
    const isLoaded = loads.some(({ name, initiatorType }) => initiatorType !== "img" && matches(name));
    return !isLoaded && ![...document.images].some(({ currentSrc }) => matches(currentSrc));
  }

  /**
   * Reloads the page, unless `state` is empty, which means that the page is up to date.
   * The app's service worker may answer with the same old page for ever, so each copy of the page gets one try.
   */
  function reloadIfStale(state: string): void {
    const item = "clicksmith:renewed";
    if (navigator.serviceWorker?.controller) {
      if (sessionStorage.getItem(item) === `${copy} ${state}`) return;
      sessionStorage.setItem(item, `${copy} ${state}`);
    }
    if (state) void reload();
  }

  async function reload(): Promise<void> {
    if (isReloading) return;
    isReloading = true;
    workers.pause();
    picker.showReloading();
    await Promise.race([renewLinked(), wait()]);
    await leaving;
    location.reload();
  }

  /** A reload asks for the document again, but takes what that links to from the cache. */
  async function renewLinked(): Promise<void> {
    // Else a preview's worker could answer for the files, and for the page.
    await settled;
    const linked = [...document.querySelectorAll<HTMLImageElement | HTMLLinkElement>("[src], link[href]")]
      .filter((element) => element.matches("img, script, link"))
      .map(urlOf)
      .filter((url) => url.startsWith(`${location.origin}/`));
    await Promise.allSettled(linked.map(async (url) => (await fetch(url, { cache: "no-cache" })).blob()));
  }

  function urlOf(element: HTMLImageElement | HTMLLinkElement): string {
    return "src" in element ? element.src : element.href;
  }
}
