import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type AppServer, companionPortOf } from "@clicksmith/protocol";
import type { Browser } from "puppeteer-core";
import { within } from "../../util/async.js";
import { accepts } from "../app-commands.js";
import { caveatOf } from "../caveat.js";
import type { ChangedFiles } from "../put-file.js";
import { reportWrites } from "../request-page.js";
import { type RunningServer, SecondServer, type SecondServerOptions } from "../second-server.js";
import { portOf } from "./proxy.js";
import { Tab, type VisitRequest } from "./tab.js";

const LEAVE_MS = 5000;
const COMPANION_MS = 60_000;

/** A run's files. With none, a viewer shows the user's own. */
export interface ShownRun {
  runId: string;
  files: ChangedFiles;
}

export interface ViewerOptions extends SecondServerOptions {
  browser: () => Promise<Browser>;
  probeDir: string;
}

/** A second server that only the headless browser sees, and that browser's tabs on it. */
export class Viewer {
  readonly #app: AppServer;
  readonly #options: ViewerOptions;
  readonly #server: SecondServer;
  #running: RunningServer | undefined;
  /** Each is undefined if the tab could not be cleared. */
  #freeTabs: Promise<Tab | undefined>[] = [];

  constructor(app: AppServer, options: ViewerOptions, signal: AbortSignal) {
    this.#app = app;
    this.#options = options;
    this.#server = new SecondServer(app, options, signal);
  }

  get runId(): string | undefined {
    return this.#server.runId;
  }

  get server(): RunningServer {
    if (!this.#running) throw new Error("The viewer shows nothing yet.");
    return this.#running;
  }

  /** What of the app this server is no copy of. */
  get caveat(): string | undefined {
    return caveatOf(this.#app);
  }

  /** Resolves once the server answers with these files, and no longer with any others. */
  async show(run: ShownRun | undefined): Promise<void> {
    const server = this.#server;
    // It starts while the server does. A failure shows when a tab is opened.
    this.#options.browser().catch(() => {});
    // A write would reload a page that is still being left.
    await Promise.all(this.#freeTabs);
    const [today] = await Promise.all([
      this.#options.today(),
      server.runId !== run?.runId && server.forgetRun(),
    ]);
    // What a framework writes as it starts must not be taken for a run's leftovers.
    if (run && !server.running && server.reloads([...run.files.keys()])) {
      await server.hold(today);
      await server.start();
    }
    const [writes, since] = [server.writes, Date.now()];
    await server.hold(today, run);
    const old = server.running;
    if (old && server.writes !== writes) {
      const files = server.written.map((file) => path.join(old.root, file));
      // Where the server cannot say that it has the new code, only a restart makes sure.
      if (!(await reportWrites(old.url, { files, since }))) await server.stop();
    }
    const wasRunning = server.running !== undefined;
    const running = await server.start();
    if (running.url !== this.#running?.url) await this.#closeTabs();
    this.#running = running;
    if (!wasRunning) await server.requestPage();
  }

  cancelInstall(): void {
    this.#server.cancelInstall();
  }

  /** Takes a run's code out, and starts nothing. */
  async forgetRun(): Promise<void> {
    await this.#server.forgetRun();
    if (this.#server.running) await this.show(undefined);
    else await this.#closeTabs();
  }

  /** Opens a page for `work`. Several may be open at once. */
  async visit<Result>(
    request: Omit<VisitRequest, "repoRoot" | "appDir">,
    work: (tab: Tab) => Promise<Result>,
  ): Promise<Result> {
    const tab = (await this.#freeTabs.shift()) ?? (await this.#openTab());
    const appDir = path.relative(this.#options.repoRoot, this.#app.launch.cwd);
    try {
      await tab.visit({ ...request, repoRoot: this.server.root, appDir });
      return await work(tab);
    } finally {
      this.#freeTabs.push(cleared(tab));
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#closeTabs(), this.#server.close()]);
  }

  async #openTab(): Promise<Tab> {
    const { url, port, companionPort } = this.#app;
    const [app, copy] = [new URL(url), new URL(this.server.url)];
    const copies = new Map([[port, copy]]);
    // A URL with no port belongs to a reverse proxy.
    if (!app.port) copies.set(portOf(app), copy);
    if (companionPort) {
      const own = companionPortOf(portOf(copy));
      copies.set(companionPort, new URL(`${copy.protocol}//localhost:${own}`));
      for (const deadline = Date.now() + COMPANION_MS; Date.now() < deadline && !(await accepts(own)); )
        await sleep(50);
    }
    return Tab.open(await this.#options.browser(), { app, copies }, this.#options.probeDir);
  }

  async #closeTabs(): Promise<void> {
    await Promise.all(this.#freeTabs.splice(0).map(async (tab) => (await tab)?.close()));
  }
}

async function cleared(tab: Tab): Promise<Tab | undefined> {
  const leaving = tab.leave().then(
    () => true,
    () => false,
  );
  if (await within(LEAVE_MS, leaving, () => false)) return tab;
  await tab.close();
  return undefined;
}
