import fs from "node:fs";
import path from "node:path";
import type { Execution } from "@clicksmith/protocol";
import pLimit from "p-limit";
import { loadSpawner } from "../process/spawn.js";
import { newId } from "../util/ids.js";
import type { Bases } from "./base.js";
import { afterAnswer } from "./janitor.js";
import { makeWorktreeFolder, worktreeFolder } from "./place.js";
import type { Site } from "./site.js";
import type { Slot } from "./slot.js";
import { type HandedOver, SpareCheckout } from "./spare.js";
import type { Evict, SandboxRequest, Spare } from "./types.js";

interface Waiting {
  runId: string;
  checkout: SpareCheckout;
  /** An agent may be waiting in it, so it goes to its own run or to none. */
  promised: boolean;
  claimed: boolean;
}

/** Keeps at most one spare, and decides who gets it. A spare that fails is dropped: it only saves time. */
export class SpareKeeper {
  readonly #site: Site;
  readonly #bases: Bases;
  readonly #queue = pLimit(1);
  #waiting?: Waiting;
  #closed = false;

  constructor(site: Site, bases: Bases) {
    this.#site = site;
    this.#bases = bases;
  }

  get runId(): string | undefined {
    return this.#waiting?.runId;
  }

  async prepare(execution: Execution, evict?: Evict): Promise<Spare | undefined> {
    if (execution.isolation === "inplace" || this.#waiting?.claimed || this.#closed) return undefined;
    const parent = worktreeFolder(this.#site);
    if (!this.#canRenameInto(parent)) return undefined;
    const waiting = this.#waiting ?? this.#add();
    waiting.promised = true;
    const [commit] = await Promise.all([this.#bases.expect(execution), loadSpawner()]);
    const fitted = await this.#whileWaiting(waiting, () =>
      waiting.checkout.fit(path.join(parent, waiting.runId), commit, evict),
    );
    return fitted?.ready;
  }

  claim(): { runId: string; release(): void } | undefined {
    const waiting = this.#waiting;
    if (!waiting || waiting.claimed) return undefined;
    waiting.claimed = true;
    return { runId: waiting.runId, release: () => void (waiting.claimed = false) };
  }

  /** Moves the spare into place, if this run may have it. */
  async take(request: SandboxRequest, beforeMove: () => void): Promise<HandedOver | undefined> {
    const waiting = this.#waiting;
    if (!waiting || (waiting.runId !== request.runId && (waiting.promised || waiting.claimed)))
      return undefined;
    waiting.claimed = true;
    return this.#whileWaiting(waiting, async () => {
      const handedOver = await waiting.checkout.handOver(request, beforeMove);
      this.#waiting = undefined;
      return handedOver;
    });
  }

  /** Gives up the spare if it has this id, which a run that needs no checkout has claimed. */
  async drop(runId: string): Promise<void> {
    const waiting = this.#waiting;
    if (waiting?.runId === runId) await this.#whileWaiting(waiting, () => this.#drop(waiting));
  }

  /** Makes the next spare from a finished sandbox's files, unless one waits already. */
  recycle(used: Slot): void {
    if (this.#waiting || this.#closed || ![used.files, used.pristine, used.commit].every(fs.existsSync))
      return;
    const waiting = this.#add();
    waiting.checkout.adopt(used);
    const renewed = this.#whileWaiting(waiting, async () => {
      await afterAnswer();
      await waiting.checkout.renew(await this.#bases.commitOf("HEAD"));
    });
    this.#site.janitor.later(renewed);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#queue(() => this.#waiting?.checkout.stop());
  }

  #add(): Waiting {
    const runId = newId();
    this.#waiting = {
      runId,
      checkout: new SpareCheckout(this.#site, runId),
      promised: false,
      claimed: false,
    };
    return this.#waiting;
  }

  #whileWaiting<Result>(waiting: Waiting, work: () => Promise<Result>): Promise<Result | undefined> {
    return this.#queue(async () => {
      if (this.#waiting !== waiting || this.#closed) return undefined;
      try {
        return await work();
      } catch (error) {
        this.#site.log.info("The spare sandbox is given up.", error);
        await this.#drop(waiting);
        return undefined;
      }
    });
  }

  async #drop(waiting: Waiting): Promise<void> {
    this.#waiting = undefined;
    await waiting.checkout.discard();
  }

  #canRenameInto(folder: string): boolean {
    makeWorktreeFolder(folder);
    return fs.statSync(folder).dev === fs.statSync(this.#site.gitDir).dev;
  }
}
