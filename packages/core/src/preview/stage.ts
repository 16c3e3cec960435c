import type { AppServer, HandoverStep } from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { Logger } from "../util/log.js";
import type { Comparison } from "./compare.js";
import { Handover } from "./handover.js";
import { type RunningServer, SecondServer, type SecondServerOptions } from "./second-server.js";

/** How long the second server outlives its last use. */
const IDLE_MS = 15 * 60_000;

export interface Serving extends RunningServer {
  /** What it costs the page to get there and back. */
  reloads: "never" | "once" | "always";
}

export interface StageOptions extends SecondServerOptions {
  log: Logger;
  /** A commit that has the user's files as they are now. */
  today(): Promise<string>;
}

/** Puts runs on an app's second server, and has the user's tabs handed to it and back. */
export class Stage {
  readonly handover = new Handover();
  readonly #app: AppServer;
  readonly #options: StageOptions;
  readonly #server: SecondServer;
  readonly #queue = pLimit(1);
  /** Whether the checkout holds a run's files, and whether a write can take them out again. */
  #holds: "own" | "run" | "restarted" = "own";
  #reloads: Serving["reloads"] = "never";
  #idle: NodeJS.Timeout | undefined;

  constructor(app: AppServer, options: StageOptions, signal: AbortSignal) {
    this.#app = app;
    this.#options = options;
    this.#server = new SecondServer(app, options, signal);
  }

  get isUp(): boolean {
    return this.#idle !== undefined;
  }

  /** Starts the server on the user's own files, so that none of an agent's code runs unasked. */
  warm(): Promise<void> {
    this.#keepAlive();
    return this.#queue(() => this.#followUser({ starts: true }));
  }

  /** Copies the user's edits in, while the server holds no run. */
  async follow(): Promise<void> {
    if (this.#queue.pendingCount === 0 && this.#server.running)
      await this.#queue(() => this.#followUser({ starts: false }));
  }

  /** Shows a run, unless the user no longer wants it by the time that the server is ready. */
  show(
    runId: string,
    { version, differences }: Comparison,
    isWanted: () => boolean,
  ): Promise<Serving | undefined> {
    this.#keepAlive();
    return this.#queue(async () => {
      const server = this.#server;
      const isWrite = server.reloads(differences);
      if (!isWanted()) return undefined;
      if (server.runId !== runId) await server.forgetRun();
      if (!isWrite) this.#reloads = "always";
      else if (!server.running || this.handover.step?.action !== "serve")
        await this.#offer(version.baseCommit);
      if (!isWanted()) return void this.#signal("linger");

      this.#holds = isWrite ? "run" : "restarted";
      await server.holdRun(runId, version);
      const running = await server.start();
      if (!isWanted()) return undefined;
      this.#signal("serve");
      return { ...running, reloads: this.#reloads };
    });
  }

  /** Shows the user's own files again. With `linger`, a tab that would have to reload stays on the second server. */
  hide(action: "linger" | "prepare"): Promise<void> {
    if (!this.isUp) return Promise.resolve();
    // The run's files stay, since After would need another restart.
    if (this.#holds === "restarted") this.handover.set(null);
    return this.#queue(async () => {
      if (this.#holds === "restarted" || !this.#server.running) return this.handover.set(null);
      await this.#takeRunOut();
      this.#signal(action);
    }).catch((error: unknown) => this.#fail(error));
  }

  /** Leaves nothing of a run that has ended. */
  async forget(runId: string): Promise<void> {
    await this.#queue(async () => {
      if (this.#server.runId !== runId) return;
      if (this.#holds === "restarted") this.handover.set(null);
      await this.#server.forgetRun();
      if (!this.#server.running) this.handover.set(null);
      this.#holds = "own";
      await this.#followUser({ starts: this.#app.secondServer !== "on-demand", action: "prepare" });
    }).catch((error: unknown) => this.#fail(error));
  }

  /** Ends the server. A later `warm` or `show` starts it again. */
  close(): Promise<void> {
    clearTimeout(this.#idle);
    this.#idle = undefined;
    return this.#queue(() => {
      this.handover.set(null);
      this.#holds = "own";
      return this.#server.close();
    }).catch((error: unknown) => this.#options.log.warn("A preview's sandbox could not be removed.", error));
  }

  /** A tab can change servers with no reload only while both have the same files. */
  async #offer(today: string): Promise<void> {
    const wasOver = this.handover.isHandedOver && this.#server.running !== undefined;
    await this.#server.holdOwn(today);
    this.#holds = "own";
    await this.#server.start();
    this.#signal("offer");
    await this.handover.confirmed();
    if (!this.handover.isHandedOver) this.#reloads = "once";
    else if (!wasOver) this.#reloads = "never";
  }

  async #takeRunOut(): Promise<void> {
    await this.#server.holdOwn(await this.#options.today());
    this.#holds = "own";
  }

  async #followUser({ starts, action }: { starts: boolean; action?: "prepare" }): Promise<void> {
    if (this.#holds !== "own") return;
    await this.#takeRunOut();
    // Any other server would have to restart for the run.
    if (starts && this.#app.watches) await this.#server.start();
    this.#signal(action ?? (this.handover.step?.action === "linger" ? "linger" : "prepare"));
  }

  #signal(action: HandoverStep["action"]): void {
    const { running, writes } = this.#server;
    this.handover.set(running ? { url: running.url, root: running.root, action, writes } : null);
  }

  #fail(error: unknown): void {
    this.handover.set(null);
    this.#options.log.info("The second server could not go back to the project's own files.", error);
  }

  #keepAlive(): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => void this.close(), IDLE_MS).unref();
  }
}
