import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type net from "node:net";
import type { Duplex } from "node:stream";
import type { AppServer, HandoverStep } from "@clicksmith/protocol";
import { SKIP_HEADER } from "@clicksmith/protocol/lite";
import type { DaemonLink } from "../../link/daemon-link.js";
import type { ChangedAsset } from "../../page/boot.js";
import { forward, forwardUpgrade } from "../forward.js";
import type { Pages } from "../pages.js";
import { Activity } from "./activity.js";
import type { Message } from "./dialect.js";
import { Failures } from "./failures.js";
import { NEXT_SOCKET, NextDialect } from "./next.js";
import { isForSourceMap, moveScriptName, showOwnPaths } from "./own-paths.js";
import type { Server, Side } from "./side.js";
import { Tabs } from "./tabs.js";
import { type ModuleGraph, VITE_PROTOCOL, ViteDialect } from "./vite.js";

export interface HandoverOptions {
  repoRoot: string;
  appRoot: string;
  pages: Pages;
  link: DaemonLink;
  /** Called when `epoch`, `writes` or `revision` has changed. */
  onChange(assets?: ChangedAsset[]): void;
}

/** Hands an app's requests and open tabs to the second server and takes them back, with no reload where it can. */
export class Handover {
  app: AppServer | undefined;
  /** The app's own, if it is a Vite whose tabs can be carried over. */
  modules: ModuleGraph | undefined;
  /** Changes when the tabs have to reload. */
  epoch = "";
  /** How often the second server's files have changed under the tabs. */
  writes = 0;
  readonly #options: HandoverOptions;
  readonly #tabs: Tabs;
  readonly #activity = new Activity();
  readonly #failures: Failures;
  /** Marks our own requests to the app's server. */
  readonly #key = randomBytes(16).toString("hex");
  /** The WebSockets that go to the second server as they are. */
  readonly #tunnels = new Set<Duplex>();
  #step: HandoverStep | null = null;
  #side: Side = "own";
  #returning = new AbortController();
  /** From a tab's last request. */
  #seen: { url: string; host?: string; cookie?: string } | undefined;

  constructor(options: HandoverOptions) {
    const { repoRoot, appRoot, pages, link } = options;
    this.#options = options;
    this.#tabs = new Tabs(pages);
    const servers = (): Record<Side, Server> | undefined =>
      this.second && link.source ? this.#servers() : undefined;
    this.#failures = new Failures({ repoRoot, appRoot }, servers, (error) => link.report(error));
    pages.onRoute = () => this.#prepare();
  }

  /** The second server, while it has the tabs. */
  get second(): HandoverStep | undefined {
    return this.#side === "second" && this.#step ? this.#step : undefined;
  }

  /** Of the run that the tabs are being served. It changes with the server, so no page gets one without the other. */
  get revision(): string | undefined {
    return this.second?.revision;
  }

  isOwnRequest({ headers }: IncomingMessage): boolean {
    return headers[SKIP_HEADER] === this.#key;
  }

  /** Carries out a step. Only an offer is waited for. */
  async follow(step: HandoverStep | null): Promise<void> {
    const [last, revision] = [this.#step, this.revision];
    this.#step = step;
    this.#returning.abort();
    if (step?.url !== last?.url) {
      this.#tabs.leaveSecond();
      if (this.#side === "second") this.#reloadOn(step?.action === "serve" ? "second" : "own");
    } else if (this.second && step?.writes !== last?.writes) this.#noteWrite();
    else if (this.revision !== revision) this.#options.onChange();

    if (!step) return;
    if (step.action === "serve") {
      if (!this.second) this.#reloadOn("second");
    } else if (step.action === "offer") {
      if (!this.second) await this.#moveTo("second");
    } else if (this.second) void this.#returnWhenQuiet(step.action === "prepare");
    else this.#prepare();
  }

  /** Call it for each request of a tab. A page that loads anyway can leave the second server for free. */
  noteRequest({ headers, socket }: IncomingMessage, isDocument: boolean): void {
    const { localAddress = "", localPort } = socket as net.Socket;
    const address = localAddress.includes(":") ? `[${localAddress}]` : localAddress;
    const url = `${this.app?.launch.tls ? "https" : "http"}://${address}:${localPort}`;
    if (this.#seen && !isDocument && !headers.referer) return;
    this.#seen = { url, host: String(headers.host ?? headers[":authority"]), cookie: headers.cookie };
    if (isDocument && this.second?.action === "linger" && this.#activity.isQuiet) this.#reloadOn("own");
  }

  /** False if the request is for the app's own server. */
  pass(request: IncomingMessage, response: ServerResponse, isPage: boolean): boolean {
    const route = this.#tabs.dialect?.routeOf(request.url ?? "");
    if (route) request.url = route.url;
    // A tab may change servers before it has fetched the last one's updates.
    if (route?.side === "own") return false;
    const { second } = this;
    const { repoRoot } = this.#options;
    const isMap = isForSourceMap(request);
    if (isMap && this.#step) moveScriptName(request, this.#step.root, repoRoot);
    if (!second && !this.#options.link.source) this.#failures.noteOwnRequest(request, response);
    if (!second) return false;
    if (isMap) moveScriptName(request, repoRoot, second.root);
    if (isMap || this.app?.framework === "vite") showOwnPaths(request, response, repoRoot, second.root);
    this.#activity.noteRequest(request, response);
    this.#failures.noteRequest(request, response);
    forward(request, response, second.url, { cache: false, isPage });
    return true;
  }

  /** False if the socket is for the app's own server, and we need not stand in it. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    const isVite = request.headers["sec-websocket-protocol"] === VITE_PROTOCOL;
    const isNext = this.app?.framework === "next" && NEXT_SOCKET.test(request.url ?? "");
    const server = this.#servers()?.[this.#side];
    if ((isNext || (isVite && (this.modules || this.second))) && server) {
      const { appRoot, repoRoot } = this.#options;
      const dialect = (this.#tabs.dialect ??= isNext
        ? new NextDialect(appRoot)
        : new ViteDialect(this.modules));
      this.#tabs.relay([request, socket, head], this.#side, server, {
        interpreter: dialect.interpret(),
        onMessage: (message, from) => this.#hear(message, from),
        translate: (text) =>
          this.app?.framework === "vite" ? text.replaceAll(`${this.#step?.root}/`, `${repoRoot}/`) : text,
      });
      this.#prepare();
    } else if (this.second) {
      this.#tunnels.add(socket.once("close", () => this.#tunnels.delete(socket)));
      forwardUpgrade(request, socket, head, this.second.url);
    } else return false;
    return true;
  }

  close(): void {
    this.#returning.abort();
    this.#tabs.close();
    for (const socket of this.#tunnels) socket.destroy();
  }

  #servers(): Record<Side, Server> | undefined {
    if (!this.#seen) return undefined;
    const { url, host, cookie } = this.#seen;
    const headers = { host, ...(cookie && { cookie }) };
    return {
      own: { url, root: this.#options.repoRoot, headers: { ...headers, [SKIP_HEADER]: this.#key } },
      second: { url: this.#step?.url ?? "", root: this.#step?.root ?? "", headers },
    };
  }

  #hear(message: Message, from: Side): void {
    const news = this.#tabs.dialect?.newsIn(message);
    if (!news) return;
    if (from === "second") {
      this.#activity.noteSecond(news);
      if (news.errors && this.second) this.#failures.noteBuild(news.errors);
    } else if (this.#step) {
      // The user has saved a file, which the second server should get too.
      this.#activity.touch();
      if (!news.isBuilding) void this.#options.link.refresh();
    }
  }

  #prepare(): void {
    const servers = this.#servers();
    if (servers && this.#step && this.app?.watches && this.#step.action !== "offer" && !this.second)
      void this.#tabs.prepare(servers, "second");
  }

  #noteWrite(): void {
    this.writes++;
    this.#activity.noteWrite();
    this.#failures.checkSoon();
    // A tab with no socket to the second server hears of no hot update.
    if (this.#tabs.areRelayed || this.#tunnels.size > 0)
      this.#options.onChange(assetsAmong(this.#step?.written));
    else this.#reloadOn("second");
  }

  async #moveTo(side: Side, mayMove = (): boolean => true): Promise<boolean> {
    const [servers, step] = [this.#servers(), this.#step];
    const isCarried = servers !== undefined && (await this.#tabs.carry(servers, side));
    if (!isCarried || this.#step !== step || this.#side === side || !mayMove()) return isCarried;
    // A page that is loading does not count as open yet, and would get half of its code from each server.
    if (this.#options.pages.count === 0) this.#reloadOn(side);
    else if (this.#tabs.canSwitch) {
      this.#tabs.switch(servers, side);
      this.#side = side;
      this.#options.onChange();
    } else return false;
    if (side === "own") for (const socket of this.#tunnels) socket.destroy();
    return true;
  }

  async #returnWhenQuiet(isDue: boolean): Promise<void> {
    this.#returning = new AbortController();
    const { signal } = this.#returning;
    const canCarry = this.#tabs.dialect !== undefined && (this.app?.framework === "next" || this.modules);
    // Even with no tab to carry, nothing should be left on the second server.
    let isPossible = canCarry || this.#options.pages.count === 0;
    for (let tries = 0; isPossible && tries < 3 && this.second && !signal.aborted; tries++) {
      await this.#activity.untilQuiet(signal);
      if (!signal.aborted) isPossible = Boolean(await this.#moveTo("own", () => this.#activity.isQuiet));
    }
    if (isDue && this.second && !signal.aborted) this.#reloadOn("own");
  }

  #reloadOn(side: Side): void {
    this.#side = side;
    this.epoch = randomBytes(6).toString("hex");
    this.#tabs.detach();
    this.#options.onChange();
  }
}

/** A framework serves these folders as they are, and sends no hot update for them. */
function assetsAmong(files: string[] = []): ChangedAsset[] {
  const paths = files.flatMap((file) => /(?:^|\/)(?:public|static)(\/.+)/.exec(file)?.[1] ?? []);
  return paths.map((pathname) => ({ pathname, isEdited: true }));
}
