import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { LimitFunction } from "p-limit";
import pLimit from "p-limit";
import { onAbort } from "../util/async.js";
import { newId } from "../util/ids.js";
import type { Logger } from "../util/log.js";
import type { CheckoutRequest, SandboxBuilder } from "./builder.js";
import type { CheckoutSandbox } from "./checkout-sandbox.js";
import type { CheckoutPlan } from "./plan.js";
import { discardUsed, type UsedCheckout } from "./remove.js";
import type { Sandbox } from "./sandbox.js";
import { afterAnswer, type Trash } from "./trash.js";

/** A spare with its dependencies in place and `setup` run, so that an agent can wait in it. */
export interface ReadySpare {
  runId: string;
  sandbox: Sandbox;
}

/** Ends the agent that waits in this sandbox, if one does. */
export type Evict = (sandbox: Sandbox) => Promise<void>;

/** Where a spare belongs and what it should hold. */
export type SpareTarget = (signal: AbortSignal) => Promise<{ folder: string; plan: CheckoutPlan }>;

interface Waiting {
  runId: string;
  sandbox?: CheckoutSandbox;
  /** Set once an agent may be waiting in it. It then goes to the run with its id, or to none. */
  evict?: Evict;
  isClaimed: boolean;
  /** The work on it, one step at a time. */
  queue: LimitFunction;
  stopping: AbortController;
}

/** Keeps at most one checkout ready for the next run, at that run's path. It only saves time, so a failure drops it. */
export class Spare {
  readonly #builder: SandboxBuilder;
  readonly #trash: Trash;
  readonly #log: Logger;
  #waiting: Waiting | undefined;
  #isClosed = false;

  constructor(builder: SandboxBuilder, trash: Trash, log: Logger) {
    this.#builder = builder;
    this.#trash = trash;
    this.#log = log;
  }

  get runId(): string | undefined {
    return this.#waiting?.runId;
  }

  /** Makes it ready for an agent. Calling it again is cheap. `evict` is awaited before that sandbox is changed. */
  async prepare(target: SpareTarget, evict: Evict): Promise<ReadySpare | undefined> {
    if (this.#isClosed || this.#waiting?.isClaimed) return undefined;
    const waiting = this.#waiting ?? this.#add();
    const { signal } = waiting.stopping;
    waiting.evict = evict;
    // Both read the main tree, which takes too long to make a submit wait for it in the queue.
    const [wanted, isOutdated] = await Promise.all([
      target(signal),
      waiting.sandbox?.provisioning.dependencies.haveOriginalsChanged(signal).catch(() => true),
    ]);
    const sandbox = await this.#step(waiting, () => this.#fit(waiting, wanted, { isOutdated }));
    if (!sandbox) return undefined;
    if (sandbox.plan.setup) await sandbox.settled;
    const isOurs = (): boolean => this.#waiting === waiting && waiting.sandbox === sandbox;
    if (isOurs()) await sandbox.provision({ signal });
    return isOurs() ? { runId: waiting.runId, sandbox } : undefined;
  }

  /** Makes the next spare from a removed sandbox's files, in the background, unless there is one already. */
  recycle(used: UsedCheckout | undefined, target: SpareTarget): void {
    if (this.#waiting || this.#isClosed || !used?.files || !used.plan) return discardUsed(used, this.#trash);
    const waiting = this.#add();
    const build = async (): Promise<unknown> => {
      await afterAnswer();
      return this.#fit(waiting, await target(waiting.stopping.signal), { used });
    };
    this.#trash.track(this.#step(waiting, build).finally(() => discardUsed(used, this.#trash)));
  }

  /** Reserves its id for a run that is about to start. Release it if the run does not. */
  claim(): { runId: string; release(): void } | undefined {
    const waiting = this.#waiting;
    if (!waiting || waiting.isClaimed) return undefined;
    waiting.isClaimed = true;
    return { runId: waiting.runId, release: () => void (waiting.isClaimed = false) };
  }

  /** Gives the spare itself if it is just what is asked for. Otherwise it gives its parts, if this run may have them. */
  async take(
    { runId, path: root, plan }: Partial<CheckoutRequest>,
    signal: AbortSignal,
  ): Promise<{ sandbox?: CheckoutSandbox; used?: UsedCheckout }> {
    const waiting = this.#waiting;
    if (!waiting || (waiting.runId !== runId && (waiting.evict || waiting.isClaimed))) return {};
    waiting.isClaimed = true;
    // A filter may be blocking its checkout, and canceling the submit must end that too.
    const unsubscribe = onAbort(signal, () => waiting.stopping.abort());
    const taken = await this.#step(waiting, async () => {
      const { sandbox } = waiting;
      const isMatch = waiting.runId === runId && sandbox && matches(sandbox, root, plan);
      const result = isMatch ? { sandbox } : { used: await this.#remove(waiting) };
      // With no `prepare` before, nothing has checked lately whether the user's packages have changed.
      if (isMatch && !waiting.evict) sandbox.provisioning.syncDependencies();
      this.#waiting = undefined;
      return result;
    });
    unsubscribe();
    return taken ?? {};
  }

  /** Deletes it, unless a run has claimed it. */
  async drop(): Promise<void> {
    const waiting = this.#waiting;
    if (!waiting || waiting.isClaimed) return;
    waiting.isClaimed = true;
    waiting.stopping.abort();
    await this.#step(waiting, async () => {
      discardUsed(await this.#remove(waiting), this.#trash);
      this.#waiting = undefined;
    });
  }

  /** Ends all work on it. Its files stay for the next daemon. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const waiting = this.#waiting;
    if (!waiting) return;
    // A step that is under way is usually short, and stopping it would cost the whole checkout.
    const late = setTimeout(() => waiting.stopping.abort(), CLOSE_MS);
    await waiting.queue(() => this.#stop(waiting));
    clearTimeout(late);
    waiting.stopping.abort();
  }

  #add(): Waiting {
    this.#waiting = { runId: newId(), isClaimed: false, queue: pLimit(1), stopping: new AbortController() };
    return this.#waiting;
  }

  #step<Result>(waiting: Waiting, work: () => Promise<Result>): Promise<Result | undefined> {
    return waiting.queue(async () => {
      if (this.#waiting !== waiting) return undefined;
      try {
        return await work();
      } catch (error) {
        this.#log.info("The spare sandbox is given up.", error);
        discardUsed(await this.#remove(waiting), this.#trash);
        this.#waiting = undefined;
        return undefined;
      }
    });
  }

  async #fit(
    waiting: Waiting,
    { folder, plan }: Awaited<ReturnType<SpareTarget>>,
    { used, isOutdated }: { used?: UsedCheckout; isOutdated?: boolean },
  ): Promise<CheckoutSandbox> {
    const { runId, sandbox, stopping } = waiting;
    const root = path.join(folder, runId);
    if (sandbox && !isOutdated && matches(sandbox, root, plan)) return sandbox;
    const parts = used ?? (await this.#remove(waiting));
    waiting.sandbox = await this.#builder.checkout({
      runId,
      path: root,
      plan,
      used: parts,
      signal: stopping.signal,
    });
    return waiting.sandbox;
  }

  async #remove(waiting: Waiting): Promise<UsedCheckout | undefined> {
    await this.#stop(waiting);
    return this.#builder.remove(waiting.runId);
  }

  async #stop(waiting: Waiting): Promise<void> {
    const { sandbox, evict } = waiting;
    waiting.sandbox = undefined;
    if (sandbox) await Promise.all([sandbox.stop(), evict?.(sandbox)]);
  }
}

const CLOSE_MS = 3000;

/** The user may also have deleted its folders. */
function matches(
  sandbox: CheckoutSandbox,
  root: string | undefined,
  plan: CheckoutPlan | undefined,
): boolean {
  return sandbox.info.path === root && isDeepStrictEqual(sandbox.plan, plan) && sandbox.exists;
}
