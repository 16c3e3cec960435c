import type { AppServer, Run, TurnResult } from "@clicksmith/protocol";
import type { MainTree } from "../apply/main-tree.js";
import type { Launcher } from "../process/launcher.js";
import { rulesOf } from "../sandbox/isolation.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import type { Logger } from "../util/log.js";
import { compare, fingerprintMainTree } from "./compare.js";
import { type PreviewPlan, planPreview } from "./plan.js";
import { type RunningServer, SecondServer } from "./second-server.js";

const PLANS_KEPT = 4;

/** A turn, ready to be shown. */
export interface ReadyPreview extends PreviewPlan {
  serving?: RunningServer;
}

interface PreviewedAppOptions {
  repoRoot: string;
  launcher: Launcher;
  log: Logger;
  sandboxes: () => Sandboxes;
  mainTree: MainTree;
}

/** Gets turns ready for one app's dev server, and keeps what makes the next flip quick. */
export class PreviewedApp {
  readonly server: AppServer;
  readonly #options: PreviewedAppOptions;
  readonly #plans = new Map<string, { plan: Promise<PreviewPlan>; fingerprint?: string }>();
  readonly #ending = new AbortController();
  #second: SecondServer | undefined;
  #closing: Promise<unknown> = Promise.resolve();

  constructor(server: AppServer, options: PreviewedAppOptions) {
    this.server = server;
    this.#options = options;
  }

  get hasServer(): boolean {
    return this.#second !== undefined;
  }

  async prepare(runId: string, turn: TurnResult): Promise<ReadyPreview> {
    const plan = await this.#plan(turn);
    if (!plan.reason) return plan;
    if (this.#second?.runId !== runId) await this.release();
    return { ...plan, serving: await this.#secondFor(runId).serve(() => plan.comparison.version) };
  }

  /** Whether a run's preview is known to take a second server. Finding out makes its plan ready. */
  async needsServer({ turns, status, isolation }: Run): Promise<boolean> {
    if (!rulesOf({ isolation }).runsTools) return false;
    if (!this.server.hotPreviews && status === "running") return true;
    const latest = turns.at(-1);
    return latest !== undefined && (await this.#plan(latest)).reason !== undefined;
  }

  /** Starts the second server on the user's own files, so that none of the agent's code runs unasked. */
  async warm({ runId, baseCommit }: Run): Promise<void> {
    if (this.#second) return;
    const { url } = await this.#secondFor(runId).serve(async () => {
      // The base with no change, merged with today, is today.
      const { base, tree } = await this.#options.mainTree.mergeWithToday(
        { baseCommit, tree: `${baseCommit}^{tree}` },
        this.#ending.signal,
      );
      return { baseCommit: base.commit, tree };
    });
    await (await import("./request-page.js")).requestPage(url, this.server.url);
  }

  /** Ends the second server, or only if it is this run's. */
  async release(runId?: string): Promise<void> {
    if (runId === undefined || runId === this.#second?.runId) {
      this.#closing = Promise.all([this.#closing, this.#second?.close()]).catch((error: unknown) =>
        this.#options.log.warn("A preview's sandbox could not be removed.", error),
      );
      this.#second = undefined;
    }
    await this.#closing;
  }

  close(): Promise<void> {
    this.#ending.abort();
    return this.release();
  }

  #secondFor(runId: string): SecondServer {
    this.#ending.signal.throwIfAborted();
    const { repoRoot, launcher, sandboxes } = this.#options;
    this.#second ??= new SecondServer(runId, this.server, repoRoot, launcher, sandboxes());
    return this.#second;
  }

  async #plan(turn: TurnResult): Promise<PreviewPlan> {
    const key = turn.baseCommit + turn.tree;
    const { repoRoot: root, mainTree } = this.#options;
    const { signal } = this.#ending;
    const entry = this.#plans.get(key);
    const known = await entry?.plan.catch(() => undefined);
    // A second server has a copy of every file, so any of the user's edits counts for it.
    const fingerprint =
      known?.reason || !this.server.hotPreviews ? await fingerprintMainTree(root, signal) : undefined;
    if (known?.comparison.isCurrent() && fingerprint === entry?.fingerprint) return known;

    const plan = compare(root, mainTree, turn, signal).then((comparison) =>
      planPreview(root, this.server, comparison, signal),
    );
    this.#plans.delete(key);
    this.#plans.set(key, { plan, fingerprint });
    for (const old of [...this.#plans.keys()].slice(0, -PLANS_KEPT)) this.#plans.delete(old);
    return plan;
  }
}
