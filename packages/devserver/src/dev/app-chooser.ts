import { setTimeout as sleep } from "node:timers/promises";
import type { AppServer } from "@clicksmith/protocol";
import { type DaemonAccess, registerAsOwner } from "../link/register.js";
import { untilListening } from "../util/ports.js";
import { withCompanion } from "./companion.js";
import { servesPages, vitePortOf } from "./root-page.js";

/** How long a server waits for a better one to register, such as the Vite or Next app whose backend it is. */
const HEAD_START_MS = 1500;
const VITE_START_MS = 10_000;

export interface ChooserOptions {
  repoRoot: string;
  /** The address that the user asked for. */
  url: URL | undefined;
  secondServer?: AppServer["secondServer"];
  daemon: Promise<unknown>;
  /** Tells the user something. */
  report(this: void, message: string): void;
}

/** Registers every server that the dev script starts, and tells the daemon which of them is the app. */
export class AppChooser {
  readonly appUrl: Promise<string>;
  readonly #options: ChooserOptions;
  readonly #signal: AbortSignal;
  readonly #servers = new Map<number, AppServer>();
  #found!: (url: string) => void;
  #port: number | undefined;

  constructor(options: ChooserOptions, signal: AbortSignal) {
    this.#options = options;
    this.#signal = signal;
    this.appUrl = new Promise((resolve) => (this.#found = resolve));
  }

  has(port: number): boolean {
    return this.#servers.has(port);
  }

  async register(server: AppServer): Promise<DaemonAccess> {
    const { repoRoot, url, daemon, report } = this.#options;
    const isNew = !this.has(server.port);
    this.#servers.set(server.port, server);
    // A URL with no port belongs to a reverse proxy, so it does not say which server is the app.
    if (url?.port === String(server.port)) this.#port = server.port;
    else if (!url?.port && (server.framework || server.pid === process.pid)) this.#port ??= server.port;
    else if (isNew) void this.#consider(server);
    if (isNew && server.framework && !url?.port && server.port !== this.#port)
      report(`Another app listens at ${server.url}. To work on it, pass --url ${server.url}`);

    await daemon;
    const app = this.#describeApp(server);
    const access = await registerAsOwner(repoRoot, app, url);
    if (app && url && !app.framework && isNew) void this.#awaitVite(app).then(() => this.#found(app.url));
    else if (app) this.#found(app.url);
    return access;
  }

  /** What to tell the daemon now that `server` has registered. Nothing, if that has no part in the app. */
  #describeApp(server: AppServer): AppServer | undefined {
    const { url, secondServer } = this.#options;
    const chosen = this.#servers.get(this.#port ?? 0);
    if (!chosen) return undefined;
    const app = { ...chosen, url: url?.href ?? chosen.url, secondServer };
    const vite = [...this.#servers.values()].find(({ framework }) => framework === "vite");
    if (url && vite && !chosen.framework) return withCompanion(app, vite);
    return server.port === chosen.port ? app : undefined;
  }

  /** A backend often listens before its Vite does, and a page that is opened in between stays blank. */
  async #awaitVite({ port, launch }: AppServer): Promise<void> {
    const timeout = AbortSignal.timeout(VITE_START_MS);
    const vitePort = await vitePortOf(`${launch.tls ? "https" : "http"}://localhost:${port}/`, timeout);
    if (vitePort) await untilListening(vitePort, timeout);
  }

  async #consider(server: AppServer): Promise<void> {
    const { url, report } = this.#options;
    // If that port opens and its server does not register, it is a backend or a proxy that we did not start.
    if (url?.port) await untilListening(Number(url.port), this.#signal);
    await sleep(HEAD_START_MS * (url?.port && !server.framework ? 2 : 1), undefined, { ref: false });
    if (this.#port !== undefined || !(server.framework || (await servesPages(server.url)))) return;
    if (this.#port !== undefined || this.#signal.aborted) return;
    this.#port = server.port;
    if (url?.port)
      report(`Another program serves ${url.origin}. Its pages get the picker from ${server.url}`);
    // If the daemon is not up, the server registers again by itself.
    await this.register(server).catch(() => {});
  }
}
