import type { Provider } from "../../../config/providers.js";
import { causeOf, explain, kindOf, type Problem } from "./problems.js";

const GIVE_UP_MINUTES = 10;

/** A provider's retries since its turn last made progress. It may retry as it would by hand, but not for ever. */
export class Retries {
  readonly #provider: Provider;
  readonly #giveUp: (error: string) => void;
  #streak: { problem: Problem; notice: string; timer: NodeJS.Timeout } | undefined;

  constructor(provider: Provider, giveUp: (error: string) => void) {
    this.#provider = provider;
    this.#giveUp = giveUp;
  }

  /** Gives what to tell the user, unless that would only repeat the last notice. */
  add(problem: Problem, delayMs?: number): string | undefined {
    const last = this.#streak;
    // The first refusal of a login may only make the provider refresh its token.
    if (last && kindOf(last.problem) === "login" && kindOf(problem) === "login") {
      this.#giveUp(explain(this.#provider, problem));
      return undefined;
    }
    const wait = delayMs ? ` in ${durationOf(delayMs)}` : "";
    const notice = `Retrying${wait}. ${causeOf(this.#provider, problem)}`;
    const timer = last?.timer ?? setTimeout(() => this.#timeOut(), GIVE_UP_MINUTES * 60_000).unref();
    this.#streak = { problem, notice, timer };
    return notice === last?.notice ? undefined : notice;
  }

  /** The turn has made progress, or has ended. */
  reset(): void {
    clearTimeout(this.#streak?.timer);
    this.#streak = undefined;
  }

  #timeOut(): void {
    if (!this.#streak) return;
    const error = explain(this.#provider, this.#streak.problem);
    this.#giveUp(`Stopped after ${GIVE_UP_MINUTES} minutes of retries. ${error}`);
  }
}

function durationOf(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}
