import type { AppServer, HandoverStep } from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { Logger } from "../util/log.js";
import { HandoverSteps } from "./handover-steps.js";
import type { PreviewPlan } from "./plan.js";
import type { ChangedFiles } from "./put-file.js";
import { type RunningServer, SecondServer, type SecondServerOptions } from "./second-server.js";

/** How long the second server outlives its last use. */
const IDLE_MS = 15 * 60_000;
/** A turn's end has the user's files read, and its preview follows at once. */
const FRESH_MS = 500;

export interface Serving extends RunningServer {
  /** What it costs the page to get there and back. */
  reloads: "never" | "once" | "always";
}

export interface ServerPreviewsOptions extends SecondServerOptions {
  log: Logger;
}

/** Puts runs on an app's second server, and has the user's tabs handed to it and back. */
export class ServerPreviews {
  readonly handover = new HandoverSteps();
  readonly #app: AppServer;
  readonly #options: ServerPreviewsOptions;
  readonly #server: SecondServer;
  readonly #queue = pLimit(1);
  /** The run whose files the checkout holds. `restarts` if it takes a restart to put them in or take them out. */
  #run: { runId: string; files: ChangedFiles; restarts: boolean } | undefined;
  /** Of the run that was last asked for. */
  #revision: string | undefined;
  #reloads: Serving["reloads"] = "never";
  #followedAt = 0;
  #idle: NodeJS.Timeout | undefined;

  constructor(app: AppServer, options: ServerPreviewsOptions, signal: AbortSignal) {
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
    return this.#queue(() => this.#holdOwn({ starts: true }));
  }

  /** Copies the user's edits in. */
  async follow(): Promise<void> {
    if (this.#queue.pendingCount > 0 || !this.handover.step) return;
    // Outside the queue, where it would hold up a flip.
    const today = await this.#options.today();
    await this.#queue(async () => {
      const { step } = this.handover;
      if (!step) return;
      await this.#server.hold(today, this.#run);
      if (step.action === "serve") await this.#server.start();
      this.#signal(step.action);
    });
  }

  /** Shows a run, unless the user no longer wants it by the time that the server is ready. */
  show(
    runId: string,
    { runFiles: files, comparison }: PreviewPlan,
    isWanted: () => boolean,
  ): Promise<Serving | undefined> {
    this.#keepAlive();
    if (this.#run && this.#run.runId !== runId) this.#server.cancelInstall();
    return this.#queue(async () => {
      const server = this.#server;
      const restarts = !server.reloads([...files.keys()]);
      if (!isWanted()) return undefined;
      this.#revision = comparison.digest;
      if (server.runId !== runId) await server.forgetRun();
      const isServing = server.running && this.handover.step?.action === "serve";
      if (restarts) this.#reloads = "always";
      else if (!isServing) await this.#offer();
      if (!isWanted()) return undefined;

      this.#run = { runId, files, restarts };
      await server.hold(restarts && !isServing ? await this.#options.today() : undefined, this.#run);
      if (!isWanted()) return undefined;
      const running = await server.start().catch((error: unknown) => {
        if (isWanted()) throw error;
      });
      if (!running || !isWanted()) return undefined;
      this.#signal("serve");
      return { ...running, reloads: this.#reloads };
    });
  }

  /** Shows the user's own files again. With `linger`, a tab that would have to reload stays on the second server. */
  hide(action: "linger" | "prepare"): Promise<void> {
    if (!this.isUp) return Promise.resolve();
    this.#server.cancelInstall();
    // The run's files stay, since After would need another restart.
    if (this.#run?.restarts) this.handover.set(null);
    return this.#attempt(async () => {
      if (this.#run?.restarts || !this.#server.running) return this.handover.set(null);
      this.#run = undefined;
      await this.#server.hold(undefined);
      this.#signal(action);
    });
  }

  /** For a run that the user's own server shows. A server that has run another's imported code starts afresh. */
  async makeWayFor(runId: string): Promise<void> {
    if (this.handover.step || this.#run) void this.hide("prepare");
    const held = this.#server.runId;
    if (held && held !== runId && (await this.#options.isImport(held))) await this.forget(held);
  }

  /** Leaves nothing of a run that has ended, or has lost its consent. */
  forget(runId: string): Promise<void> {
    return this.#attempt(async () => {
      if (this.#server.runId !== runId) return;
      if (this.#run?.restarts) this.handover.set(null);
      else if (this.handover.step) this.#signal("prepare");
      this.#run = undefined;
      await this.#server.forgetRun();
      if (!this.#server.running) this.handover.set(null);
      await this.#holdOwn({ starts: this.#app.secondServer !== "on-demand" });
    });
  }

  /** Ends the server. A later `warm` or `show` starts it again. */
  close(): Promise<void> {
    clearTimeout(this.#idle);
    this.#idle = undefined;
    this.#server.cancelInstall();
    return this.#queue(() => {
      this.handover.set(null);
      this.#run = undefined;
      return this.#server.close();
    }).catch((error: unknown) => this.#options.log.warn("A preview's sandbox could not be removed.", error));
  }

  /** A tab can change servers with no reload only while both have the same files. */
  async #offer(): Promise<void> {
    const wasOver = this.handover.isHandedOver && this.#server.running !== undefined;
    this.#run = undefined;
    // While it has the tabs, it is kept up to date.
    const isFresh = wasOver || Date.now() - this.#followedAt < FRESH_MS;
    await this.#server.hold(isFresh ? undefined : await this.#options.today());
    await this.#server.start();
    this.#signal("offer");
    await this.handover.confirmed();
    if (!this.handover.isHandedOver) this.#reloads = "once";
    else if (!wasOver) this.#reloads = "never";
  }

  async #holdOwn({ starts }: { starts: boolean }): Promise<void> {
    if (this.#run) return;
    const at = Date.now();
    await this.#server.hold(await this.#options.today());
    this.#followedAt = at;
    // Any other server would have to restart for the run.
    if (starts && this.#app.watches) await this.#server.start();
    this.#signal(this.handover.step?.action ?? "prepare");
  }

  #signal(action: HandoverStep["action"]): void {
    const { running, writes, written } = this.#server;
    // It comes with the offer, so that the tabs know of a preview before the first of its code can reach them.
    const revision = action === "offer" || action === "serve" ? this.#revision : undefined;
    const step = running && { url: running.url, root: running.root, action, revision, writes, written };
    this.handover.set(step ?? null);
  }

  #attempt(work: () => Promise<void>): Promise<void> {
    return this.#queue(work).catch((error: unknown) => {
      this.handover.set(null);
      this.#options.log.info("The second server could not go back to the project's own files.", error);
    });
  }

  #keepAlive(): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => void this.close(), IDLE_MS).unref();
  }
}
