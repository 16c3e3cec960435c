import { isDeepStrictEqual } from "node:util";
import { isAlive } from "@clicksmith/discovery";
import {
  ClickSmithError,
  type Parsed,
  type Preview,
  type PreviewKind,
  type previewOperations,
  type Run,
  type TurnResult,
} from "@clicksmith/protocol";
import type { MainTree } from "../apply/main-tree.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import { Git } from "../git/git.js";
import type { Launcher } from "../process/launcher.js";
import { isFinished } from "../runs/run-store.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import type { EventBus } from "../storage/event-bus.js";
import type { Handlers, OperationResult } from "../util/call.js";
import type { Logger } from "../util/log.js";
import { readContent } from "./compare.js";
import { describePreview, sourceOf, withError } from "./describe.js";
import { PreviewedApp, type ReadyPreview } from "./previewed-app.js";
import { previewedTurn } from "./turns.js";

/** Only while a preview or a second server is on. */
const CHECK_MS = 2000;

export interface PreviewsOptions {
  config: DaemonConfig;
  launcher: Launcher;
  events: EventBus;
  log: Logger;
  sandboxes: () => Sandboxes;
  mainTree: MainTree;
  runs: {
    getRun(input: { runId: string }): Run | Promise<Run>;
    onChange(listener: (run: Run) => void): unknown;
  };
}

/** With no `turn`, the latest. */
type Request = Parsed<"startPreview">;

/** Decides what the app's dev server shows. One run shows at a time, and nothing of this is stored. */
export class Previews implements Handlers<typeof previewOperations> {
  readonly #options: PreviewsOptions;
  #app: PreviewedApp | undefined;
  /** The user's latest request, which may not show yet. A slow start that it has replaced is dropped. */
  #wanted: Request | undefined;
  #shown: { preview: Preview; ready: ReadyPreview } | undefined;
  #refreshing: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(options: PreviewsOptions) {
    this.#options = options;
    options.runs.onChange((run) => this.#follow(run));
  }

  async startPreview(request: Request): Promise<PreviewKind> {
    const run = await this.#options.runs.getRun(request);
    const turn = previewedTurn(run, request.turn);
    const before = this.#shown && this.#wanted;
    this.#wanted = request;
    try {
      const preview = await this.#show(request, turn);
      return preview.kind === "tab"
        ? { kind: "tab" }
        : { kind: "server", url: preview.url, reason: preview.reason };
    } catch (error) {
      if (this.#wanted === request) this.#wanted = this.#shown && before;
      if (!(error instanceof Error && error.name === "AbortError")) throw error;
      throw new ClickSmithError(
        "PREVIEW_FAILED",
        "The run or the dev server ended while the preview was starting.",
      );
    }
  }

  stopPreview(): OperationResult<"stopPreview"> {
    this.#wanted = undefined;
    if (this.#shown) this.#publish(undefined);
    return {};
  }

  getPreview(): OperationResult<"getPreview"> {
    return { preview: this.#shown?.preview ?? null };
  }

  async getPreviewSource(): Promise<OperationResult<"getPreviewSource">> {
    if (this.#shown?.ready.comparison.isCurrent() === false) await this.#refresh();
    return {
      source:
        this.#shown && this.#app ? sourceOf(this.#shown.preview, this.#shown.ready, this.#app.server) : null,
    };
  }

  reportPreviewError({
    revision,
    error,
  }: Parsed<"reportPreviewError">): OperationResult<"reportPreviewError"> {
    const shown = this.#shown;
    const preview = shown?.preview.revision === revision && withError(shown.preview, error, shown.ready);
    if (shown && preview) this.#publish({ ...shown, preview });
    return {};
  }

  async registerApp(server: Parsed<"registerApp">): Promise<OperationResult<"registerApp">> {
    const old = this.#app;
    if (isDeepStrictEqual(old?.server, server)) return {};
    this.stopPreview();
    const { config, launcher, log, sandboxes, mainTree } = this.#options;
    this.#app = new PreviewedApp(server, { repoRoot: config.root, launcher, log, sandboxes, mainTree });
    await old?.close();
    return {};
  }

  appUrl(): string | undefined {
    return this.#liveApp()?.server.url;
  }

  /** A file as the page is being served it, if that differs from the main tree's. A deleted one is empty. */
  async readFile(file: string): Promise<Buffer | undefined> {
    const difference = this.#shown?.ready.comparison.differences.find(({ path }) => path === file);
    return (
      difference &&
      ((await readContent(new Git({ cwd: this.#options.config.root }), difference)) ?? Buffer.alloc(0))
    );
  }

  async close(): Promise<void> {
    const app = this.#app;
    this.#app = undefined;
    clearTimeout(this.#timer);
    this.stopPreview();
    await app?.close();
  }

  async #show(request: Request, turn: TurnResult): Promise<Preview> {
    const app = this.#liveApp();
    if (!app) {
      throw new ClickSmithError(
        "PREVIEW_FAILED",
        "No dev server is there to show the run. Start the app with `clicksmith dev`.",
      );
    }
    const ready = await app.prepare(request.runId, turn).finally(() => this.#keepChecking());
    const isConfined = !ready.serving || (await this.#options.launcher.confines());
    const preview = describePreview(request.runId, turn.turn, ready, app.server, isConfined);
    const { status } = await this.#options.runs.getRun(request);
    // The run may have ended before its server was there to be ended.
    if (isFinished(status)) await app.release(request.runId);
    // During an apply the main tree may hold half of the change.
    if (this.#wanted !== request || status === "applying") return preview;

    const old = this.#shown;
    const isSame = (["runId", "turn", "revision"] as const).every(
      (key) => old?.preview[key] === preview[key],
    );
    if (old && isSame) old.ready = ready;
    else this.#publish({ preview, ready });
    return preview;
  }

  /** Shows the same request again, on the files as they are now. What can no longer be shown ends. */
  #refresh(): Promise<void> {
    this.#refreshing = this.#refreshing.then(async () => {
      const request = this.#wanted;
      if (!request || !this.#shown) return;
      try {
        const run = await this.#options.runs.getRun(request);
        if (run.status !== "applying") await this.#show(request, previewedTurn(run, request.turn));
      } catch (error) {
        this.#options.log.info(`The preview of run ${request.runId} has ended.`, error);
        if (this.#wanted === request) this.stopPreview();
      }
    });
    return this.#refreshing;
  }

  #follow(run: Run): void {
    const isWanted = this.#wanted?.runId === run.runId;
    if (run.status === "applying") return;
    if (isFinished(run.status)) {
      if (isWanted) this.stopPreview();
      return void this.#app?.release(run.runId);
    }
    if (isWanted) void this.#refresh();
    else {
      this.#warm(run).catch((error: unknown) =>
        this.#options.log.debug("A preview was not made ready.", error),
      );
    }
  }

  async #warm(run: Run): Promise<void> {
    const app = this.#liveApp();
    if (!app || !(await app.needsServer(run))) return;
    // Nothing would end the server of a run that has ended meanwhile.
    const { status } = await this.#options.runs.getRun({ runId: run.runId });
    if (isFinished(status) || status === "applying") return;
    const warming = app.warm(run);
    this.#keepChecking();
    await warming;
  }

  /** No event reports the dev server's end, nor of the user's edits to what a second server has copied. */
  #keepChecking(): void {
    clearTimeout(this.#timer);
    if (!this.#wanted && !this.#app?.hasServer) return;
    this.#timer = setTimeout(() => {
      const needsCopy = this.#liveApp() && this.#shown?.ready.serving;
      void (needsCopy ? this.#refresh() : Promise.resolve()).then(() => this.#keepChecking());
    }, CHECK_MS).unref();
  }

  #liveApp(): PreviewedApp | undefined {
    if (this.#app && !isAlive(this.#app.server.pid)) void this.close();
    return this.#app;
  }

  #publish(shown: { preview: Preview; ready: ReadyPreview } | undefined): void {
    this.#shown = shown;
    this.#options.events.announce({ type: "preview-changed", preview: shown?.preview ?? null });
  }
}
