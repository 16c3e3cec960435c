import { setTimeout as sleep } from "node:timers/promises";
import type { AppServer } from "@clicksmith/protocol";
import { type DaemonAccess, registerAsOwner } from "../link/register.js";
import { servesPages } from "./serves-pages.js";

/** How long a plain server that sends HTML waits, in case it is the backend of a Vite or Next app. */
const HEAD_START_MS = 1500;

export interface ChooserOptions {
  repoRoot: string;
  /** The address that the user asked for. */
  url: URL | undefined;
  daemon: Promise<unknown>;
  onOther(url: string): void;
}

/** Registers every server that the dev script starts, and tells the daemon which of them is the app. */
export class AppChooser {
  readonly appUrl: Promise<string>;
  readonly #options: ChooserOptions;
  readonly #seen = new Set<number>();
  #found!: (url: string) => void;
  #port: number | undefined;

  constructor(options: ChooserOptions) {
    this.#options = options;
    this.appUrl = new Promise((resolve) => (this.#found = resolve));
  }

  async register(app: AppServer): Promise<DaemonAccess> {
    const { repoRoot, url, daemon } = this.#options;
    const isNew = !this.#seen.has(app.port);
    this.#seen.add(app.port);
    // A URL with no port belongs to a reverse proxy, so it does not say which server is the app.
    if (url?.port) this.#port = Number(url.port);
    else if (app.framework || app.pid === process.pid) this.#port ??= app.port;
    else if (isNew) void this.#consider(app);

    const isApp = app.port === this.#port;
    if (isNew && app.framework && !isApp) this.#options.onOther(app.url);
    await daemon;
    const appUrl = url?.href ?? app.url;
    const access = await registerAsOwner(repoRoot, isApp ? { ...app, url: appUrl } : undefined);
    if (isApp) this.#found(appUrl);
    return access;
  }

  async #consider(app: AppServer): Promise<void> {
    await sleep(HEAD_START_MS, undefined, { ref: false });
    if (this.#port !== undefined || !(await servesPages(app))) return;
    this.#port ??= app.port;
    // If the daemon is not up, the server registers again by itself.
    await this.register(app).catch(() => {});
  }
}
