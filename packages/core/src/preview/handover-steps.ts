import { isDeepStrictEqual } from "node:util";
import type { HandoverStep, Output, Parsed } from "@clicksmith/protocol";
import { deferred, untilAborted, within } from "../util/async.js";

const POLL_MS = 60_000;
/** The dev server has the tabs' routes compiled before it confirms an offer. */
const CONFIRM_MS = 180_000;

/** Shared, since a dev server that registers again goes on from the last step of its earlier handover. */
let lastSerial = 0;

/** Tells the app's dev server, step by step, when to hand its tabs to the second server and take them back. */
export class HandoverSteps {
  /** As the dev server last said. */
  isHandedOver = false;
  #step: HandoverStep | null = null;
  #serial = ++lastSerial;
  #hasFollower = false;
  #changed = deferred<void>();
  #confirmed = deferred<void>();

  get step(): HandoverStep | null {
    return this.#step;
  }

  /** Null means that no second server is to be used. */
  set(step: HandoverStep | null): void {
    if (!isDeepStrictEqual(step, this.#step)) this.#advance(step);
  }

  /** Settles when the dev server has carried the step out, or another has replaced it. */
  async confirmed(): Promise<void> {
    if (this.#hasFollower) await within(CONFIRM_MS, this.#confirmed.promise, () => {});
  }

  async next(
    { done, isHandedOver }: Parsed<"awaitHandover">,
    signal?: AbortSignal,
  ): Promise<Output<"awaitHandover">> {
    this.#hasFollower = true;
    this.isHandedOver = isHandedOver;
    if (done === this.#serial) {
      this.#confirmed.resolve();
      await within(POLL_MS, untilAborted(this.#changed.promise, signal), () => {});
    }
    return { serial: this.#serial, step: this.#step };
  }

  /** Ends every wait. */
  release(): void {
    this.#advance(null);
  }

  #advance(step: HandoverStep | null): void {
    this.#step = step;
    this.#serial = ++lastSerial;
    this.#changed.resolve();
    this.#confirmed.resolve();
    [this.#changed, this.#confirmed] = [deferred(), deferred()];
  }
}
