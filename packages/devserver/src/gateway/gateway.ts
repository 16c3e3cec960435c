import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type net from "node:net";
import path from "node:path";
import type { Duplex } from "node:stream";
import type { AppServer, PreviewSource } from "@clicksmith/protocol";
import { companionPortOf, LOGIN_PATH } from "@clicksmith/protocol/lite";
import { DaemonLink } from "../link/daemon-link.js";
import type { Register } from "../link/register.js";
import type { BootConfig, ChangedAsset, GatewayState } from "../page/boot.js";
import { untilListening } from "../util/ports.js";
import { forward, forwardUpgrade } from "./forward.js";
import { Handover } from "./handover/handover.js";
import { injectPicker, isDocumentRequest } from "./inject-picker.js";
import { passOnLogin } from "./login-route.js";
import { BOOT_PATH, LIVE_PATH, OWN_PREFIX, serveOwnFile } from "./own-files.js";
import { Pages } from "./pages.js";
import { isStateUrl, refuseState } from "./state-folder.js";
import { createTargetRoute, TARGET_PATH } from "./target-route.js";

export interface GatewayOptions {
  repoRoot: string;
  appRoot: string;
  register: Register;
}

const COMPANION_START_MS = 60_000;

const attached = new WeakSet<net.Server>();

export function hasGateway(server: net.Server): boolean {
  return attached.has(server);
}

/**
 * Middleware in front of an app's server, on the app's own origin. It serves the picker and adds it to pages.
 * During a preview on the second server, it forwards every request there.
 */
export class Gateway {
  readonly link: DaemonLink;
  readonly handover: Handover;
  /** Serves these files in place of the project's, and names those that hot reload does not cover. */
  showFiles: ((files: PreviewSource["files"]) => ChangedAsset[]) | undefined;
  readonly #options: GatewayOptions;
  readonly #pages = new Pages();
  /** Attached servers that have no `upgrade` listener of ours yet. */
  readonly #servers = new Set<net.Server>();
  readonly #serveTarget = createTargetRoute(() => ({
    root: this.#options.repoRoot,
    files: this.link.source?.files,
    sandbox: this.handover.second?.root,
  }));
  /** Lets a page of another origin load the boot script, open its socket and ask for targets. */
  readonly #key = `?key=${randomBytes(16).toString("hex")}`;
  #app: AppServer | undefined;
  #flips = 0;
  /** A page has opened a WebSocket or an event stream to the app's server, which is taken for its live reload. */
  #hasLiveReload = false;

  constructor(options: GatewayOptions) {
    this.#options = options;
    this.link = new DaemonLink(options.register, () => {
      const assets = this.showFiles?.(this.link.source?.files ?? []);
      if (assets) this.#flips++;
      this.#pages.broadcast({ ...this.#state(), assets });
    });
    const onChange = (assets?: ChangedAsset[]): void => this.#pages.broadcast({ ...this.#state(), assets });
    this.handover = new Handover({ ...options, pages: this.#pages, link: this.link, onChange });
    this.#pages.onVisit = (route) => void this.link.noteVisit({ route });
    this.link.onStep = (step) => this.handover.follow(step);
    this.link.isHandedOver = () => this.handover.second !== undefined;
    this.link.onFilesChanged = () => {
      if (!this.#app?.framework && !this.#hasLiveReload)
        this.#pages.broadcast({ ...this.#state(), isOutdated: true });
    };
  }

  /** How often the files have been swapped, by `showFiles` or on the second server. */
  get flips(): number {
    return this.#flips + this.handover.writes;
  }

  /** The boot script for a page of another origin. Give it only to a page that may read the app's source. */
  get crossOriginBootUrl(): string | undefined {
    return this.#app && new URL(BOOT_PATH + this.#key, this.#app.url).href;
  }

  announce(app: AppServer): void {
    this.#app = this.handover.app = app;
    void this.link.open(app);
  }

  /** Intercepts a server's WebSocket upgrades, and closes when the server does. */
  attach(server: net.Server): void {
    attached.add(server);
    this.#servers.add(server);
    const emit = server.emit.bind(server);
    server.emit = (event: string, ...args: unknown[]) =>
      (event === "upgrade" && this.#upgrade(...(args as [IncomingMessage, Duplex, Buffer]))) ||
      emit(event, ...args);
    // The `close` event would never come, because it waits for our own sockets.
    const close = server.close.bind(server);
    server.close = (callback) => {
      this.close();
      return close(callback);
    };
  }

  handle(request: IncomingMessage, response: ServerResponse, next: () => void): void {
    if (this.handover.isOwnRequest(request)) return next();
    if (request.url === LOGIN_PATH) return passOnLogin(request, response, this.link);
    if (request.url === TARGET_PATH) return this.#serveTarget(request, response);
    if (request.url === TARGET_PATH + this.#key) {
      response
        .setHeader("access-control-allow-origin", "*")
        .setHeader("access-control-allow-headers", "content-type");
      return request.method === "OPTIONS" ? void response.end() : this.#serveTarget(request, response);
    }
    if (request.headers.accept === "text/event-stream") this.#hasLiveReload = true;
    const isOwn = request.url?.startsWith(OWN_PREFIX);
    if (isOwn) this.#takeUpgrades();
    const isDocument = !isOwn && isDocumentRequest(request);
    this.handover.noteRequest(request, isDocument);
    if (!isOwn && !isDocument) return this.#pass(request, response, next, false);

    void Promise.resolve(this.#app && this.link.open(this.#app)).then(() => {
      const panelOrigin = this.link.panelOrigin && panelOriginFor(request, this.link.panelOrigin);
      if (isOwn) {
        const config = panelOrigin ? this.#bootConfig(panelOrigin) : undefined;
        return serveOwnFile(request, response, config, request.url === BOOT_PATH + this.#key);
      }
      const root = this.handover.second?.root;
      const second = root ? { root, newFiles: this.link.source?.server?.newFiles ?? [] } : undefined;
      const origin = { url: request.url ?? "", repoRoot: this.#options.repoRoot, second };
      injectPicker(request, response, {
        panelOrigin,
        state: this.#state(),
        origin: this.#app?.framework === "vite" ? undefined : origin,
      });
      this.#pass(request, response, next, true);
    });
  }

  close(): void {
    this.link.close();
    this.#pages.close();
    this.handover.close();
  }

  /** Whether the preview is on this server's own second one, and not on that of a backend. */
  get #isReplaced(): boolean {
    const replaces = this.link.source?.server?.replaces;
    return replaces?.pid === process.pid && replaces.port === this.#app?.port;
  }

  /** While a backend's second server shows a preview, its pages get their modules from the Vite beside it. */
  #companionFor({ headers }: IncomingMessage): URL | undefined {
    const { source, appOrigin } = this.link;
    if (!source?.server || this.#isReplaced || this.#app?.framework !== "vite") return undefined;
    if (!appOrigin || URL.parse(headers.origin ?? headers.referer ?? "")?.origin !== appOrigin)
      return undefined;
    const port = companionPortOf(Number(new URL(source.server.url).port));
    return new URL(`${this.#app.launch.tls ? "https" : "http"}://localhost:${port}`);
  }

  #pass(request: IncomingMessage, response: ServerResponse, next: () => void, isPage: boolean): void {
    const companion = this.#companionFor(request);
    if (companion) {
      const started = untilListening(Number(companion.port), AbortSignal.timeout(COMPANION_START_MS));
      return void started.then(() => forward(request, response, companion.origin, { cache: false }));
    }
    if (this.handover.pass(request, response, isPage)) return;
    if (isStateUrl(request.url)) refuseState(response);
    else next();
  }

  /** With no listener, Node treats an upgrade as an ordinary request. A server with no pages is left that way. */
  #takeUpgrades(): void {
    for (const server of this.#servers) {
      server.on("upgrade", (_, socket: Duplex) => server.listenerCount("upgrade") === 1 && socket.destroy());
    }
    this.#servers.clear();
  }

  #upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    if (this.handover.isOwnRequest(request)) return false;
    const target = this.#companionFor(request)?.origin;
    // Any site may open a WebSocket to loopback, and our messages name the project's files.
    const { origin, host } = request.headers;
    const isSameOrigin = request.url?.startsWith(LIVE_PATH) && origin?.endsWith(`//${host}`);
    if (isSameOrigin || request.url === LIVE_PATH + this.#key)
      this.#pages.accept(request, socket, head, this.#state());
    else if (request.url?.startsWith(LIVE_PATH)) socket.destroy();
    else if (target) forwardUpgrade(request, socket, head, target);
    else if (!this.handover.upgrade(request, socket, head)) {
      this.#hasLiveReload = true;
      return false;
    }
    return true;
  }

  #state(): GatewayState {
    const { source } = this.link;
    const showsFiles = source !== undefined && !source.server && this.showFiles !== undefined;
    return {
      revision: this.handover.revision ?? (showsFiles ? source.revision : ""),
      server: this.handover.epoch,
      flips: this.flips,
    };
  }

  #bootConfig(panelOrigin: string): BootConfig {
    const { repoRoot, appRoot } = this.#options;
    return {
      picker: {
        panelUrl: `${panelOrigin}/panel`,
        targetUrl: TARGET_PATH,
        repoRoot: (!this.#app?.framework && this.handover.second?.root) || repoRoot,
        appDir: path.relative(repoRoot, appRoot),
      },
      pickerPath: `${OWN_PREFIX}picker.js`,
      livePath: LIVE_PATH,
      key: this.#key,
      hasHotPreviews: this.showFiles !== undefined,
      state: this.#state(),
    };
  }
}

/** The name under which the browser was paired: `localhost`, unless the app itself is at 127.0.0.1. */
function panelOriginFor({ headers }: IncomingMessage, daemonUrl: string): string {
  const isByAddress = /^127\.0\.0\.1(?::|$)/.test(String(headers.host ?? headers[":authority"]));
  return isByAddress ? daemonUrl : daemonUrl.replace("//127.0.0.1:", "//localhost:");
}
