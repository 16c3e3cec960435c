import {
  ClickSmithError,
  type Element,
  isOpen,
  isWorking,
  type lookOperations,
  type Output,
  type Parsed,
  type Run,
  sayStatus,
} from "@clicksmith/protocol";
import type { MainTree } from "../../apply/main-tree.js";
import type { DaemonConfig } from "../../config/daemon-config.js";
import { Git } from "../../git/git.js";
import { readBundle } from "../../runs/bundle.js";
import type { RunConsent } from "../../runs/consent.js";
import { isFinished } from "../../runs/run-store.js";
import { rulesOf } from "../../sandbox/isolation.js";
import type { Version } from "../../sandbox/sandbox.js";
import type { Sandboxes } from "../../sandbox/sandboxes.js";
import type { Call, Handlers } from "../../util/call.js";
import { compare, listDifferences, readRunFiles } from "../compare.js";
import type { Headless } from "../headless/headless.js";
import { Pictures } from "../headless/pictures.js";
import { UsersView } from "../headless/users-view.js";
import type { ChangedFiles } from "../put-file.js";
import { ReportJobs } from "../report/report-jobs.js";
import { RouteList } from "../report/routes.js";
import { previewedPart, previewedTurn } from "../turns.js";

interface LooksOptions {
  config: DaemonConfig;
  headless: Headless;
  mainTree: MainTree;
  sandboxes: () => Sandboxes;
  runs: {
    getRun(input: { runId: string }): Run;
    consent: Pick<RunConsent, "require" | "requireNow" | "onWithdraw">;
    onChange(listener: (run: Run) => void): unknown;
  };
}

/** Decides which files a look or a report shows, and whether their code may run. */
export class Looks implements Handlers<typeof lookOperations> {
  readonly #options: LooksOptions;
  readonly #pictures = new Pictures();
  readonly #reports = new ReportJobs();

  constructor(options: LooksOptions) {
    this.#options = options;
    options.runs.consent.onWithdraw(() => options.headless.stop());
    options.runs.onChange(({ runId, status, imported }) => {
      if (!isFinished(status) && imported?.isAllowed !== false) return;
      this.#reports.forget(runId);
      options.headless.forget(runId);
    });
  }

  async look(
    input: Parsed<"look">,
    { caller, signal = new AbortController().signal }: Call,
  ): Promise<Output<"look">> {
    const { config, headless, runs } = this.#options;
    const { runId, before, markId } = input;
    if (caller.role === "looker" && caller.runId !== runId)
      throw new ClickSmithError("FORBIDDEN", `This credential may only look at run ${caller.runId}.`);
    const run = runs.getRun(input);
    if (!isOpen(run.status) && !isWorking(run.status))
      throw new ClickSmithError("RUN_STATE", `${sayStatus(run)}, so it has no sandbox to look at.`);
    if (before) requireBefore(run);
    const bundle = readBundle(config.storageRoot, runId);
    const mark = markId === undefined ? undefined : requireMark(bundle?.elements ?? [], markId);

    const viewers = await headless.viewers();
    const shown = before ? undefined : { runId, files: await this.#filesNow(run, signal) };
    const view = new UsersView(viewers.app, bundle && (mark ? { ...bundle, elements: [mark] } : bundle));
    const { takeLook } = await import("./take-look.js");
    const request = {
      route: input.route ?? view.routes[0],
      viewport: view.at(input.width),
      theme: input.theme ?? view.theme,
      login: headless.login,
    };
    const look = await whileAppRuns(
      viewers.use(shown, signal, (viewer) => takeLook(config, viewer, request, shown?.files, mark)),
    );
    return { ...look, pictureId: this.#pictures.add(look.screenshot) };
  }

  async report(
    input: Parsed<"report">,
    { signal = new AbortController().signal }: Call,
  ): Promise<Output<"report">> {
    const { config, headless, mainTree, runs } = this.#options;
    const { runId, routes, widths } = input;
    const run = runs.getRun(input);
    const whole = previewedTurn(run, input.turn);
    requireBefore(run);
    const viewers = await headless.viewers();
    await runs.consent.require(runId, whole, signal);
    const turn = await previewedPart(config.root, run, whole, input);
    const { differences, digest, version } = await compare(config.root, mainTree, turn, signal);

    const { login, visited } = headless;
    const view = new UsersView(viewers.app, readBundle(config.storageRoot, runId));
    const list = new RouteList(view.routes, visited);
    // The tree holds the user's own edits too.
    const key = JSON.stringify([digest, version.tree, routes, widths, login !== undefined]);
    const wanted = { key, list: routes ? undefined : list, again: input.again };
    return this.#reports.get(runId, wanted, async (stopped) => {
      const { makeReport } = await import("../report/make-report.js");
      const files = await readRunFiles(new Git({ cwd: config.root, signal: stopped }), differences);
      const pictures = this.#pictures;
      const request = { run: { runId, files }, view, routes: routes ?? list, widths, login };
      return whileAppRuns(makeReport(request, { config, viewers, pictures, signal: stopped }));
    });
  }

  getPicture({ pictureId }: Parsed<"getPicture">): Output<"getPicture"> {
    return { screenshot: this.#pictures.get(pictureId) };
  }

  /** What differs from the user's files, in the sandbox as it is now. */
  async #filesNow(run: Run, signal: AbortSignal): Promise<ChangedFiles> {
    const { config, mainTree, sandboxes, runs } = this.#options;
    const sandbox = await sandboxes().attach(run.runId, signal);
    // An import's sandbox gets each save a moment after its turn does.
    const isLive = sandbox?.exists && (isWorking(run.status) || !run.turns.at(-1)?.imported);
    const version: Version = isLive ? await sandbox.peek(signal) : previewedTurn(run, undefined);
    await runs.consent.requireNow(run.runId, version, signal);
    if (rulesOf(run).editsMainTree) return new Map();

    const git = new Git({ cwd: config.root, signal });
    const differences = await compare(config.root, mainTree, version, signal).then(
      (comparison) => comparison.differences,
      (error: unknown) => {
        // Where the user has changed the same lines since, the agent sees its own.
        if (error instanceof ClickSmithError && error.code === "CONFLICT")
          return listDifferences(git, version.baseCommit, version.tree);
        throw error;
      },
    );
    return readRunFiles(git, differences);
  }
}

function requireBefore(run: Run): void {
  if (!rulesOf(run).editsMainTree) return;
  throw new ClickSmithError(
    "RUN_STATE",
    `Run ${run.runId} works in the user's own files, so there is no Before to show. Judge by the diff.`,
  );
}

function requireMark(marks: Element[], id: number): Element {
  const mark = marks.find((each) => each.id === id);
  if (mark) return mark;
  const known = marks.length > 0 ? `It has #${marks.map((each) => each.id).join(", #")}.` : "It has none.";
  throw new ClickSmithError("ELEMENT_NOT_FOUND", `This request has no mark #${id}. ${known}`);
}

/** The browser and its servers end with the dev server, and a browser can crash. Neither is a bug of ours. */
async function whileAppRuns<Result>(work: Promise<Result>): Promise<Result> {
  return work.catch((error: unknown) => {
    const hasEnded =
      error instanceof Error && /^(?:Abort|TargetClose|Protocol|ConnectionClosed)Error$/.test(error.name);
    if (!hasEnded) throw error;
    throw new ClickSmithError(
      "PREVIEW_FAILED",
      "The dev server or the headless browser ended meanwhile. Try again.",
    );
  });
}
