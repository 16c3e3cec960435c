import { type AppServer, ClickSmithError, type Run, type TurnResult } from "@clicksmith/protocol";
import type { MainTree } from "../apply/main-tree.js";
import { rulesOf } from "../sandbox/isolation.js";
import type { Logger } from "../util/log.js";
import { compare } from "./compare.js";
import { type PreviewPlan, planPreview } from "./plan.js";
import type { SecondServerOptions } from "./second-server.js";
import { type Serving, Stage } from "./stage.js";
import { Today } from "./today.js";

const PLANS_KEPT = 4;

/** A turn, ready to be shown. */
export interface ReadyPreview extends PreviewPlan {
  serving?: Serving;
}

interface PreviewedAppOptions extends SecondServerOptions {
  log: Logger;
  mainTree: MainTree;
}

/** Gets turns ready for one app's dev server, and keeps what makes the next flip quick. */
export class PreviewedApp {
  readonly server: AppServer;
  readonly stage: Stage;
  readonly #options: PreviewedAppOptions;
  readonly #plans = new Map<string, { plan: Promise<PreviewPlan>; today?: string }>();
  readonly #ending = new AbortController();
  readonly #today: Today;

  constructor(server: AppServer, options: PreviewedAppOptions) {
    const { signal } = this.#ending;
    this.server = server;
    this.#options = options;
    this.#today = new Today(options.repoRoot, options.mainTree, signal);
    this.stage = new Stage(server, { ...options, today: () => this.#today.commit() }, signal);
  }

  /** A second server gets the run's files only for as long as `isWanted`. */
  async prepare(runId: string, turn: TurnResult, isWanted: () => boolean): Promise<ReadyPreview> {
    const plan = await this.#plan(turn);
    if (!plan.reason) {
      if (isWanted() && this.stage.handover.step) void this.stage.hide("prepare");
      return plan;
    }
    if (this.server.secondServer === "off") {
      throw new ClickSmithError(
        "PREVIEW_FAILED",
        `${plan.reason} That takes a second dev server, and \`clicksmith dev\` runs with --second-server off.`,
      );
    }
    return { ...plan, serving: await this.stage.show(runId, plan.comparison, isWanted) };
  }

  /** Starts the second server if it is known to be needed, for this run or for any. Finding out makes a plan ready. */
  async warm(run?: Run): Promise<void> {
    if (run && !rulesOf(run).runsTools) return;
    const latest = run?.turns.at(-1);
    const isNeeded = latest ? (await this.#plan(latest)).reason !== undefined : !this.server.hotPreviews;
    if (isNeeded && (this.server.secondServer ?? "auto") === "auto") await this.stage.warm();
  }

  close(): Promise<void> {
    this.#ending.abort();
    this.stage.handover.release();
    return this.stage.close();
  }

  async #plan(turn: TurnResult): Promise<PreviewPlan> {
    const key = turn.baseCommit + turn.tree;
    const { repoRoot: root, mainTree } = this.#options;
    const { signal } = this.#ending;
    let entry = this.#plans.get(key);
    // A second server has a copy of every file, so any of the user's edits counts for it.
    const isCopied = !this.server.hotPreviews || (await entry?.plan.catch(() => undefined))?.reason;
    const today = isCopied ? await this.#today.commit() : undefined;
    entry = this.#plans.get(key);
    const known = await entry?.plan.catch(() => undefined);
    if (known?.comparison.isCurrent() && today === entry?.today) return known;

    const plan = compare(root, mainTree, turn, signal, today).then((comparison) =>
      planPreview(root, this.server, comparison, signal),
    );
    this.#plans.delete(key);
    this.#plans.set(key, { plan, today });
    for (const old of [...this.#plans.keys()].slice(0, -PLANS_KEPT)) this.#plans.delete(old);
    return plan;
  }
}
