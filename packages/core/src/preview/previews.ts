import { isDeepStrictEqual } from "node:util";
import { isAlive } from "@clicksmith/discovery";
import {
  type AppServer,
  ClickSmithError,
  messageOf,
  type Parsed,
  type Preview,
  type PreviewError,
  type PreviewKind,
  type previewOperations,
  type Run,
  type TurnResult,
} from "@clicksmith/protocol";
import type { MainTree } from "../apply/main-tree.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import { Git } from "../git/git.js";
import type { Launcher } from "../process/launcher.js";
import type { RunConsent } from "../runs/consent.js";
import { isFinished } from "../runs/run-store.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import type { EventBus } from "../storage/event-bus.js";
import type { Call, Handlers, OperationResult } from "../util/call.js";
import type { Logger } from "../util/log.js";
import { readRunFiles } from "./compare.js";
import { describePreview, sourceOf } from "./describe.js";
import { withError } from "./errors.js";
import { HandoverSteps } from "./handover-steps.js";
import { PreviewedApp, type ReadyPreview } from "./previewed-app.js";
import { previewedPart, previewedTurn } from "./turns.js";

/** Only while a preview or a second server is on. */
const CHECK_MS = 2000;
/** For how many revisions the errors are kept. A page that is flipped back does not report them all again. */
const REVISIONS_KEPT = 8;

export interface PreviewsOptions {
  config: DaemonConfig;
  launcher: Launcher;
  events: EventBus;
  log: Logger;
  sandboxes: () => Sandboxes;
  mainTree: MainTree;
  runs: {
    getRun(input: { runId: string }): Run | Promise<Run>;
    consent: Pick<RunConsent, "require" | "requireForImport" | "allowImport" | "onWithdraw">;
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
  #ended: OperationResult<"getPreview">["ended"];
  readonly #errors = new Map<string, PreviewError[]>();
  /** Where the dev script's other servers wait, until one of them is named the app. */
  readonly #bystanders = new HandoverSteps();
  #refreshing: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(options: PreviewsOptions) {
    this.#options = options;
    options.runs.onChange((run) => this.#follow(run));
    options.runs.consent.onWithdraw(async () => {
      await this.#app?.onServer.close();
      // A preview that needs no consent starts again.
      void this.#refresh();
    });
    options.events.listen((event) => {
      if (event.type === "logged" && event.log.kind === "session" && event.line.includes('"capture-ack"'))
        this.#warm();
    });
  }

  async startPreview(request: Request, { caller }: Call): Promise<PreviewKind> {
    const run = await this.#options.runs.getRun(request);
    const turn = previewedTurn(run, request.turn);
    // The panel asks first, since the app's page can make it flip to After.
    if (caller.role === "owner" && this.#liveApp())
      await this.#options.runs.consent.allowImport(run.runId, turn.turn);
    const before = this.#shown && this.#wanted;
    this.#wanted = request;
    this.#ended = undefined;
    try {
      const preview = await this.#show(request, turn);
      return preview.kind === "tab"
        ? { kind: "tab" }
        : { kind: "server", url: preview.url, reason: preview.reason };
    } catch (error) {
      if (this.#wanted === request) this.#fallBackTo(this.#shown && before);
      if (!(error instanceof Error && error.name === "AbortError")) throw error;
      throw new ClickSmithError(
        "PREVIEW_FAILED",
        "The run or the dev server ended while the preview was starting.",
      );
    }
  }

  stopPreview(): OperationResult<"stopPreview"> {
    if (this.#wanted) void this.#app?.onServer.hide("linger");
    this.#wanted = undefined;
    if (this.#shown) this.#publish(undefined);
    return {};
  }

  getPreview(): OperationResult<"getPreview"> {
    return { preview: this.#shown?.preview ?? null, pinnedTurn: this.#wanted?.turn, ended: this.#ended };
  }

  async getPreviewSource(): Promise<OperationResult<"getPreviewSource">> {
    if (this.#shown?.ready.comparison.isCurrent() === false) await this.#refresh();
    // The dev server also asks when it has noticed a save.
    else void this.#followUser();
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
    if (shown?.preview.revision !== revision) return {};
    const errors = withError(shown.preview.errors, error, this.#options.config.root, shown.ready.serving);
    if (errors === shown.preview.errors) return {};
    this.#errors.set(revision, errors);
    for (const old of [...this.#errors.keys()].slice(0, -REVISIONS_KEPT)) this.#errors.delete(old);
    this.#publish({ ...shown, preview: { ...shown.preview, errors } });
    return {};
  }

  async awaitHandover(
    input: Parsed<"awaitHandover">,
    { signal }: Call,
  ): Promise<OperationResult<"awaitHandover">> {
    const isApp = this.#app?.server.pid === input.pid && this.#app.server.port === input.port;
    return (isApp && this.#app ? this.#app.onServer.handover : this.#bystanders).next(input, signal);
  }

  async registerApp(server: Parsed<"registerApp">): Promise<OperationResult<"registerApp">> {
    const old = this.#app;
    if (isDeepStrictEqual(old?.server, server)) return {};
    this.stopPreview();
    const { config, launcher, log, sandboxes, mainTree, runs } = this.#options;
    this.#app = new PreviewedApp(server, {
      repoRoot: config.root,
      storageRoot: config.storageRoot,
      launcher,
      log,
      sandboxes,
      mainTree,
      requireConsent: (...asked) => runs.consent.require(...asked),
      isImport: async (runId) => (await runs.getRun({ runId })).imported !== undefined,
    });
    this.#bystanders.release();
    await old?.close();
    return {};
  }

  appServer(): AppServer | undefined {
    return this.#liveApp()?.server;
  }

  /** A file as the page is being served it, if that differs from the main tree's. A deleted one is empty. */
  async readFile(file: string): Promise<Buffer | undefined> {
    const difference = this.#shown?.ready.comparison.differences.find(({ path }) => path === file);
    if (!difference) return undefined;
    const files = await readRunFiles(new Git({ cwd: this.#options.config.root }), [difference]);
    return files.get(file)?.content ?? Buffer.alloc(0);
  }

  async close(): Promise<void> {
    const app = this.#app;
    this.#app = undefined;
    this.#bystanders.release();
    clearTimeout(this.#timer);
    this.stopPreview();
    await app?.close();
  }

  async #show(request: Request, whole: TurnResult): Promise<Preview> {
    const { config, runs } = this.#options;
    const turn = await previewedPart(config.root, await runs.getRun(request), whole, request);
    const app = this.#liveApp();
    if (!app) {
      throw new ClickSmithError(
        "PREVIEW_FAILED",
        "No dev server is there to show the run. Start the app with `clicksmith dev`.",
      );
    }
    runs.consent.requireForImport(request.runId);
    const isWanted = (): boolean => this.#wanted === request;
    const isConfined = await this.#options.launcher.confines();
    const ready = await app.prepare(request.runId, turn, isWanted).finally(() => this.#keepChecking());
    const { runId, files, hunks } = request;
    const preview = { ...describePreview(runId, turn.turn, ready, app.server, isConfined), files, hunks };
    const { status } = await this.#options.runs.getRun(request);
    // During an apply the main tree may hold half of the change.
    if (!isWanted() || status === "applying") return preview;

    const old = this.#shown;
    const isSame = (["runId", "turn", "revision"] as const).every(
      (key) => old?.preview[key] === preview[key],
    );
    if (old && isSame) old.ready = ready;
    else this.#publish({ preview: { ...preview, errors: this.#errors.get(preview.revision) ?? [] }, ready });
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
        if (this.#wanted !== request) return;
        this.#ended = { runId: request.runId, message: `The preview has ended. ${messageOf(error)}` };
        this.stopPreview();
      }
    });
    return this.#refreshing;
  }

  /** A start that failed may have changed the second server's files. */
  #fallBackTo(request: Request | undefined): void {
    if (!request) return void this.stopPreview();
    this.#wanted = request;
    void this.#refresh();
  }

  #follow(run: Run): void {
    const isWanted = this.#wanted?.runId === run.runId;
    if (run.status === "applying") return;
    if (isFinished(run.status)) {
      if (isWanted) this.stopPreview();
      return void this.#app?.onServer.forget(run.runId);
    }
    if (isWanted) void this.#refresh();
    else this.#warm(run);
    if (run.imported?.isAllowed === false) void this.#app?.onServer.forget(run.runId);
  }

  #warm(run?: Run): void {
    this.#liveApp()
      ?.warm(run)
      .catch((error: unknown) => this.#options.log.debug("A preview was not made ready.", error))
      .finally(() => this.#keepChecking());
  }

  /** Brings the user's edits to a second server, which has copies of their files. */
  async #followUser(): Promise<void> {
    await this.#app?.onServer
      .follow()
      .catch((error: unknown) => this.#options.log.debug("An edit did not reach the second server.", error));
    if (this.#shown?.ready.serving) await this.#refresh();
  }

  /** No event reports the dev server's end, nor every edit of the user's. */
  #keepChecking(): void {
    clearTimeout(this.#timer);
    if (!this.#wanted && !this.#app?.onServer.isUp) return;
    this.#timer = setTimeout(() => {
      const isSeen = this.#liveApp()?.onServer.handover.isHandedOver || this.#shown?.ready.serving;
      void (isSeen ? this.#followUser() : Promise.resolve()).then(() => this.#keepChecking());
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
