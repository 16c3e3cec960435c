import type { AppServer } from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { Browser } from "puppeteer-core";
import type { DaemonConfig } from "../../config/daemon-config.js";
import type { Launcher } from "../../process/launcher.js";
import type { Sandboxes } from "../../sandbox/sandboxes.js";
import { acquire } from "../../util/async.js";
import { readToday } from "../today.js";
import { launchBrowser } from "./browser.js";
import { type ShownRun, Viewer } from "./viewer.js";

const MAX_SERVERS = 2;

export interface ViewersOptions {
  config: DaemonConfig;
  launcher: Launcher;
  sandboxes: () => Sandboxes;
  isImport: (runId: string) => Promise<boolean>;
}

/** One app's headless browser, and the servers that looks and reports share. A second starts only if the first is busy. */
export class Viewers {
  readonly app: AppServer;
  readonly #options: ViewersOptions;
  readonly #slots = pLimit(MAX_SERVERS);
  readonly #all: Viewer[] = [];
  readonly #busy = new Map<Viewer, Promise<unknown>>();
  readonly #closing = new AbortController();
  #browser: Promise<Browser> | undefined;
  #usedAt = Date.now();

  constructor(app: AppServer, options: ViewersOptions) {
    this.app = app;
    this.#options = options;
  }

  get idleMs(): number {
    return this.#busy.size > 0 ? 0 : Date.now() - this.#usedAt;
  }

  /** Gives `work` a viewer that shows the run, or else the user's files. An abort only ends the wait for one. */
  async use<Result>(
    run: ShownRun | undefined,
    signal: AbortSignal | undefined,
    work: (viewer: Viewer) => Promise<Result>,
  ): Promise<Result> {
    const release = await acquire(this.#slots, signal);
    const viewer = this.#choose(run?.runId);
    return this.#occupy(viewer, () => viewer.show(run).then(() => work(viewer))).finally(release);
  }

  /** Ends the code of a run that is over. */
  async forget(runId: string): Promise<void> {
    for (const viewer of this.#all) if (viewer.runId === runId) viewer.cancelInstall();
    await Promise.allSettled(this.#busy.values());
    await this.#slots(async () => {
      for (const viewer of this.#all)
        if (viewer.runId === runId && !this.#busy.has(viewer))
          await this.#occupy(viewer, () => viewer.forgetRun());
    });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#browser?.then((browser) => browser.close()).catch(() => {});
    await Promise.allSettled(this.#busy.values());
    await Promise.all(this.#all.map((viewer) => viewer.close()));
  }

  async #occupy<Result>(viewer: Viewer, work: () => Promise<Result>): Promise<Result> {
    this.#closing.signal.throwIfAborted();
    const job = work();
    this.#busy.set(viewer, job);
    return job.finally(() => {
      this.#busy.delete(viewer);
      this.#usedAt = Date.now();
    });
  }

  #choose(runId: string | undefined): Viewer {
    const free = this.#all.filter((viewer) => !this.#busy.has(viewer));
    const found = free.find((viewer) => viewer.runId === runId) ?? free[0];
    if (found) return found;

    const { config, launcher, sandboxes, isImport } = this.#options;
    const { signal } = this.#closing;
    const roots = { repoRoot: config.root, storageRoot: config.storageRoot };
    const today = (): ReturnType<typeof readToday> => readToday(roots, signal);
    const options = {
      ...roots,
      launcher,
      sandboxes,
      isImport,
      today,
      probeDir: config.probeDir,
      browser: () => this.#launch(),
    };
    const viewer = new Viewer(this.app, options, signal);
    this.#all.push(viewer);
    return viewer;
  }

  async #launch(): Promise<Browser> {
    this.#closing.signal.throwIfAborted();
    this.#browser ??= launchBrowser(this.#options.config.env).then(
      (browser) => browser.once("disconnected", () => (this.#browser = undefined)),
      (error: unknown) => {
        this.#browser = undefined;
        throw error;
      },
    );
    return this.#browser;
  }
}
