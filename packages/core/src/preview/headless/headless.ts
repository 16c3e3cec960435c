import fs from "node:fs";
import path from "node:path";
import {
  type AppServer,
  ClickSmithError,
  type headlessOperations,
  type Login,
  type Output,
  type Parsed,
} from "@clicksmith/protocol";
import { findBrowser } from "../../platform/find-browser.js";
import { writeJson } from "../../storage/json-file.js";
import type { Handlers } from "../../util/call.js";
import { daemonClosing } from "../../util/closing.js";
import type { Logger } from "../../util/log.js";
import { requireBrowser } from "./browser.js";
import type { Viewers, ViewersOptions } from "./viewers.js";

/** How long the browser and its servers outlive their last use. */
const IDLE_MS = 5 * 60_000;
const CHECK_MS = 2000;
const ROUTES_KEPT = 50;

interface HeadlessOptions extends ViewersOptions {
  log: Logger;
  /** The app's dev server, while it runs. */
  app: () => AppServer | undefined;
}

/** When the headless browser runs, and what it knows of the user's own browsing. None of that is stored. */
export class Headless implements Handlers<typeof headlessOperations> {
  /** Only while the user shares it. */
  login: Login | undefined;
  readonly #options: HeadlessOptions;
  /** That it exists is the user's choice to share their login. */
  readonly #sharingFile: string;
  readonly #visited = new Set<string>();
  #viewers: Viewers | undefined;
  #ending: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(options: HeadlessOptions) {
    this.#options = options;
    this.#sharingFile = path.join(options.config.userStateDir, "share-login.json");
  }

  /** The latest first. */
  get visited(): string[] {
    return [...this.#visited].reverse();
  }

  getHeadless(): Output<"getHeadless"> {
    const { app, config } = this.#options;
    const server = app();
    return {
      isAvailable:
        server !== undefined && server.secondServer !== "off" && findBrowser(config.env) !== undefined,
      sharesLogin: fs.existsSync(this.#sharingFile),
      hasLogin: this.login !== undefined,
    };
  }

  shareLogin({ shared }: Parsed<"shareLogin">): Output<"shareLogin"> {
    if (shared) writeJson(this.#sharingFile, {});
    else fs.rmSync(this.#sharingFile, { force: true });
    if (!shared) this.login = undefined;
    return {};
  }

  noteVisit({ route, login }: Parsed<"noteVisit">): Output<"noteVisit"> {
    if (login && fs.existsSync(this.#sharingFile)) this.login = login;
    if (route === undefined) return {};
    this.#visited.delete(route);
    this.#visited.add(route);
    for (const old of [...this.#visited].slice(0, -ROUTES_KEPT)) this.#visited.delete(old);
    return {};
  }

  /** It starts nothing yet. Throws `NO_BROWSER` or `PREVIEW_FAILED`. */
  async viewers(): Promise<Viewers> {
    requireBrowser(this.#options.config.env);
    const { Viewers } = await import("./viewers.js");
    if (this.#isClosed) throw daemonClosing();
    const app = this.#options.app();
    if (!app || app.secondServer === "off") {
      const reason = app
        ? "That takes a second dev server, and `clicksmith dev` runs with --second-server off."
        : "No dev server is there to show the run. Start the app with `clicksmith dev`.";
      throw new ClickSmithError("PREVIEW_FAILED", reason);
    }
    if (this.#viewers?.app !== app || this.#viewers.idleMs > IDLE_MS - CHECK_MS) this.#end();
    // No event reports the dev server's end.
    this.#timer ??= setInterval(() => {
      if (this.#viewers?.app !== this.#options.app() || Number(this.#viewers?.idleMs) > IDLE_MS) this.#end();
    }, CHECK_MS).unref();
    return (this.#viewers ??= new Viewers(app, this.#options));
  }

  forget(runId: string): void {
    this.#viewers
      ?.forget(runId)
      .catch((error: unknown) => this.#options.log.debug("A run's code was not taken out.", error));
  }

  /** Ends the browser and its servers. The next look starts them again. */
  async stop(): Promise<void> {
    this.#end();
    await this.#ending;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.stop();
  }

  #end(): void {
    clearInterval(this.#timer);
    const closing = this.#viewers
      ?.close()
      .catch((error: unknown) =>
        this.#options.log.warn("The headless browser's servers could not be removed.", error),
      );
    this.#ending = Promise.all([this.#ending, closing]);
    this.#viewers = this.#timer = undefined;
  }
}
