import { type AppServer, ClickSmithError, type Run, type TurnResult } from "@clicksmith/protocol";
import type { MainTree } from "../apply/main-tree.js";
import type { RepositoryRoots } from "../git/state-paths.js";
import { rulesOf } from "../sandbox/isolation.js";
import type { Logger } from "../util/log.js";
import { compare } from "./compare.js";
import { type PreviewPlan, planPreview } from "./plan.js";
import type { SecondServerOptions } from "./second-server.js";
import { ServerPreviews, type Serving } from "./server-previews.js";
import { readToday } from "./today.js";

const PLANS_KEPT = 4;

/** A turn, ready to be shown. */
export interface ReadyPreview extends PreviewPlan {
  serving?: Serving;
}

interface PreviewedAppOptions extends RepositoryRoots, Omit<SecondServerOptions, "today"> {
  log: Logger;
  mainTree: MainTree;
  /** Rejects unless the user lets this turn's code run here. */
  requireConsent(runId: string, turn: TurnResult, signal: AbortSignal): Promise<void>;
}

/** Gets turns ready for one app's dev server, and keeps what makes the next flip quick. */
export class PreviewedApp {
  readonly server: AppServer;
  readonly onServer: ServerPreviews;
  readonly #options: PreviewedAppOptions;
  readonly #plans = new Map<string, Promise<PreviewPlan>>();
  readonly #ending = new AbortController();

  constructor(server: AppServer, options: PreviewedAppOptions) {
    const { signal } = this.#ending;
    this.server = server;
    this.#options = options;
    this.onServer = new ServerPreviews(
      server,
      { ...options, today: () => readToday(options, signal) },
      signal,
    );
  }

  /** A second server gets the run's files only for as long as `isWanted`. */
  async prepare(runId: string, turn: TurnResult, isWanted: () => boolean): Promise<ReadyPreview> {
    const plan = await this.#plan(turn);
    if (!plan.reason) {
      if (isWanted()) void this.onServer.makeWayFor(runId);
      return plan;
    }
    if (this.server.secondServer === "off") {
      throw new ClickSmithError(
        "PREVIEW_FAILED",
        `${plan.reason} That takes a second dev server, and \`clicksmith dev\` runs with --second-server off.`,
      );
    }
    await this.#options.requireConsent(runId, turn, this.#ending.signal);
    return { ...plan, serving: await this.onServer.show(runId, plan, isWanted) };
  }

  /** Starts the second server if it is known to be needed, for this run or for any. Finding out makes a plan ready. */
  async warm(run?: Run): Promise<void> {
    if (run && (!rulesOf(run).runsTools || run.imported?.isAllowed === false)) return;
    const latest = run?.turns.at(-1);
    const planning = latest && this.#plan(latest);
    const startIfNeeded = async (): Promise<void> => {
      const { hotPreviews, diskReaders = [] } = this.server;
      const isAlwaysNeeded = !hotPreviews || diskReaders.some(({ onlyLists }) => !onlyLists);
      const isNeeded = isAlwaysNeeded || (await planning)?.reason !== undefined;
      if (isNeeded && (this.onServer.isUp || (this.server.secondServer ?? "auto") === "auto"))
        await this.onServer.warm();
    };
    await Promise.all([planning, startIfNeeded()]);
  }

  close(): Promise<void> {
    this.#ending.abort();
    this.onServer.handover.release();
    return this.onServer.close();
  }

  async #plan(turn: TurnResult): Promise<PreviewPlan> {
    const key = turn.baseCommit + turn.tree;
    const { repoRoot: root, mainTree } = this.#options;
    const { signal } = this.#ending;
    const known = await this.#plans.get(key)?.catch(() => undefined);
    if (known?.comparison.isCurrent()) return known;

    const plan = compare(root, mainTree, turn, signal).then((comparison) =>
      planPreview(root, this.server, comparison, signal),
    );
    this.#plans.delete(key);
    this.#plans.set(key, plan);
    for (const old of [...this.#plans.keys()].slice(0, -PLANS_KEPT)) this.#plans.delete(old);
    return plan;
  }
}
