import type { AppServer, Run, TurnResult } from "@clicksmith/protocol";
import type { MainTree } from "../apply/types.js";
import type { Context } from "../context.js";
import type { Sandboxes } from "../sandbox/types.js";
import { compare, fingerprintMainTree } from "./compare.js";
import { type Plan, planPreview } from "./plan.js";
import { SecondServer, type Serving } from "./second-server.js";

const PLANS_KEPT = 4;

/** A turn, ready to be shown. */
export interface Scene extends Plan {
  serving?: Serving;
}

/** Gets turns ready for one app's dev server, and keeps what makes the next flip quick. */
export class Stage {
  readonly app: AppServer;
  readonly #context: Context;
  readonly #sandboxes: Sandboxes;
  readonly #mainTree: MainTree;
  readonly #plans = new Map<string, { plan: Promise<Plan>; fingerprint?: string }>();
  readonly #ending = new AbortController();
  #second: SecondServer | undefined;
  #closing: Promise<unknown> = Promise.resolve();

  constructor(context: Context, parts: { sandboxes: Sandboxes; mainTree: MainTree }, app: AppServer) {
    this.#context = context;
    this.#sandboxes = parts.sandboxes;
    this.#mainTree = parts.mainTree;
    this.app = app;
  }

  get hasServer(): boolean {
    return this.#second !== undefined;
  }

  async prepare(runId: string, turn: TurnResult): Promise<Scene> {
    const plan = await this.#plan(turn);
    if (!plan.reason) return plan;
    if (this.#second?.runId !== runId) await this.release();
    return { ...plan, serving: await this.#secondFor(runId).serve(() => plan.comparison.version) };
  }

  /** Whether a run's preview is known to take a second server. Finding out makes its plan ready. */
  async needsServer({ turns, status, isolation }: Run): Promise<boolean> {
    if (isolation === "inplace") return false;
    if (!this.app.hotPreviews && status === "running") return true;
    const latest = turns.at(-1);
    return latest !== undefined && (await this.#plan(latest)).reason !== undefined;
  }

  /** Starts the second server on the user's own files, so that none of the agent's code runs unasked. */
  async warm({ runId, baseCommit }: Run): Promise<void> {
    if (this.#second) return;
    const { url } = await this.#secondFor(runId).serve(async () => {
      // The base with no change, merged with today, is today.
      const { base, tree } = await this.#mainTree.mergeWithToday({
        baseCommit,
        tree: `${baseCommit}^{tree}`,
      });
      return { baseCommit: base.commit, tree };
    });
    await (await import("./request-page.js")).requestPage(url, this.app.url);
  }

  /** Ends the second server, or only if it is this run's. */
  async release(runId?: string): Promise<void> {
    if (runId === undefined || runId === this.#second?.runId) {
      this.#closing = Promise.all([this.#closing, this.#second?.close()]).catch((error: unknown) =>
        this.#context.log.warn("A preview's sandbox could not be removed.", error),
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
    this.#second ??= new SecondServer(this.#context, this.#sandboxes, this.app, runId);
    return this.#second;
  }

  async #plan(turn: TurnResult): Promise<Plan> {
    const key = turn.baseCommit + turn.tree;
    const { root } = this.#context.config;
    const entry = this.#plans.get(key);
    const known = await entry?.plan.catch(() => undefined);
    // A second server has a copy of every file, so any of the user's edits counts for it.
    const fingerprint = known?.reason || !this.app.hotPreviews ? await fingerprintMainTree(root) : undefined;
    if (known?.comparison.isCurrent() && fingerprint === entry?.fingerprint) return known;

    const plan = compare(root, this.#mainTree, turn).then((comparison) =>
      planPreview(root, this.app, comparison),
    );
    this.#plans.delete(key);
    this.#plans.set(key, { plan, fingerprint });
    for (const old of [...this.#plans.keys()].slice(0, -PLANS_KEPT)) this.#plans.delete(old);
    return plan;
  }
}
