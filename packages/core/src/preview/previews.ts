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
import type { MainTree } from "../apply/types.js";
import type { Context } from "../context.js";
import { isFinished } from "../runs/run-store.js";
import type { Sandboxes } from "../sandbox/types.js";
import type { Handlers, Result } from "../util/call.js";
import { readContent } from "./compare.js";
import { describePreview, sourceOf, withError } from "./describe.js";
import { type Scene, Stage } from "./stage.js";
import { previewedTurn } from "./turns.js";

/** Only while a preview or a second server is on. */
const CHECK_MS = 2000;

export interface PreviewParts {
  sandboxes: Sandboxes;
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
  readonly #context: Context;
  readonly #parts: PreviewParts;
  #stage: Stage | undefined;
  /** The user's last word, which may not show yet. A slow start that it has replaced is dropped. */
  #wanted: Request | undefined;
  #shown: { preview: Preview; scene: Scene } | undefined;
  #refreshing: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(context: Context, parts: PreviewParts) {
    this.#context = context;
    this.#parts = parts;
    parts.runs.onChange((run) => this.#follow(run));
  }

  async startPreview(request: Request): Promise<PreviewKind> {
    const run = await this.#parts.runs.getRun(request);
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

  stopPreview(): Result<"stopPreview"> {
    this.#wanted = undefined;
    if (this.#shown) this.#publish(undefined);
    return {};
  }

  getPreview(): Result<"getPreview"> {
    return { preview: this.#shown?.preview ?? null };
  }

  async getPreviewSource(): Promise<Result<"getPreviewSource">> {
    if (this.#shown?.scene.comparison.isCurrent() === false) await this.#refresh();
    return {
      source:
        this.#shown && this.#stage ? sourceOf(this.#shown.preview, this.#shown.scene, this.#stage.app) : null,
    };
  }

  reportPreviewError({ revision, error }: Parsed<"reportPreviewError">): Result<"reportPreviewError"> {
    const shown = this.#shown;
    const preview = shown?.preview.revision === revision && withError(shown.preview, error, shown.scene);
    if (shown && preview) this.#publish({ ...shown, preview });
    return {};
  }

  async registerApp(app: Parsed<"registerApp">): Promise<Result<"registerApp">> {
    const old = this.#stage;
    if (isDeepStrictEqual(old?.app, app)) return {};
    this.stopPreview();
    this.#stage = new Stage(this.#context, this.#parts, app);
    await old?.close();
    return {};
  }

  appUrl(): string | undefined {
    return this.#liveStage()?.app.url;
  }

  /** A file as the page is being served it, if that differs from the main tree's. A deleted one is empty. */
  async readFile(file: string): Promise<Buffer | undefined> {
    const difference = this.#shown?.scene.comparison.differences.find(({ path }) => path === file);
    return difference && ((await readContent(this.#context.config.root, difference)) ?? Buffer.alloc(0));
  }

  async close(): Promise<void> {
    const stage = this.#stage;
    this.#stage = undefined;
    clearTimeout(this.#timer);
    this.stopPreview();
    await stage?.close();
  }

  async #show(request: Request, turn: TurnResult): Promise<Preview> {
    const stage = this.#liveStage();
    if (!stage) {
      throw new ClickSmithError(
        "PREVIEW_FAILED",
        "No dev server is there to show the run. Start the app with `clicksmith dev`.",
      );
    }
    const scene = await stage.prepare(request.runId, turn).finally(() => this.#keepChecking());
    const isConfined = !scene.serving || (await this.#context.launcher.confines());
    const preview = describePreview(request.runId, turn.turn, scene, stage.app, isConfined);
    const { status } = await this.#parts.runs.getRun(request);
    // The run may have ended before its server was there to be ended.
    if (isFinished(status)) await stage.release(request.runId);
    // During an apply the main tree may hold half of the change.
    if (this.#wanted !== request || status === "applying") return preview;

    const old = this.#shown;
    const isSame = (["runId", "turn", "revision"] as const).every(
      (key) => old?.preview[key] === preview[key],
    );
    if (old && isSame) old.scene = scene;
    else this.#publish({ preview, scene });
    return preview;
  }

  /** Shows the same request again, on the files as they are now. What can no longer be shown ends. */
  #refresh(): Promise<void> {
    this.#refreshing = this.#refreshing.then(async () => {
      const request = this.#wanted;
      if (!request || !this.#shown) return;
      try {
        const run = await this.#parts.runs.getRun(request);
        if (run.status !== "applying") await this.#show(request, previewedTurn(run, request.turn));
      } catch (error) {
        this.#context.log.info(`The preview of run ${request.runId} has ended.`, error);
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
      return void this.#stage?.release(run.runId);
    }
    if (isWanted) void this.#refresh();
    else {
      this.#warm(run).catch((error: unknown) =>
        this.#context.log.debug("A preview was not made ready.", error),
      );
    }
  }

  async #warm(run: Run): Promise<void> {
    const stage = this.#liveStage();
    if (!stage || !(await stage.needsServer(run))) return;
    // Nothing would end the server of a run that has ended meanwhile.
    const { status } = await this.#parts.runs.getRun({ runId: run.runId });
    if (isFinished(status) || status === "applying") return;
    const warming = stage.warm(run);
    this.#keepChecking();
    await warming;
  }

  /** No event tells of the dev server's end, nor of the user's edits to what a second server has copied. */
  #keepChecking(): void {
    clearTimeout(this.#timer);
    if (!this.#wanted && !this.#stage?.hasServer) return;
    this.#timer = setTimeout(() => {
      const needsCopy = this.#liveStage() && this.#shown?.scene.serving;
      void (needsCopy ? this.#refresh() : Promise.resolve()).then(() => this.#keepChecking());
    }, CHECK_MS).unref();
  }

  #liveStage(): Stage | undefined {
    if (this.#stage && !isAlive(this.#stage.app.pid)) void this.close();
    return this.#stage;
  }

  #publish(shown: { preview: Preview; scene: Scene } | undefined): void {
    this.#shown = shown;
    this.#context.events.announce({ type: "preview-changed", preview: shown?.preview ?? null });
  }
}
