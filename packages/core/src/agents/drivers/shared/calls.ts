import { messageOf } from "@clicksmith/protocol";
import type * as z from "zod";
import { validate } from "./validate.js";

/** Requests that wait for the program's answer. */
export class Calls {
  readonly #waiting = new Map<string, { resolve(result: unknown): void; reject(error: Error): void }>();
  readonly #ended: Promise<string>;
  #count = 0;
  #over = false;

  constructor(ended: Promise<string>) {
    this.#ended = ended;
    void ended.then((why) => {
      this.#over = true;
      for (const call of this.#waiting.values()) call.reject(new Error(why));
    });
  }

  async make<Result>(schema: z.ZodType<Result>, send: (id: string) => void): Promise<Result> {
    if (this.#over) throw new Error(await this.#ended);
    const id = `clicksmith-${++this.#count}`;
    const answer = await new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      send(id);
    });
    return validate(schema, answer);
  }

  answer(id: string, result: unknown, error: string | undefined): void {
    const call = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error === undefined) call?.resolve(result);
    else call?.reject(new Error(error));
  }
}

/** Requests from the program, which it may withdraw while the user thinks. */
export class Requests<Id> {
  readonly #open = new Map<Id, AbortController>();

  /** `reply` is not called for a request that was withdrawn. */
  async serve(
    id: Id,
    handle: (signal: AbortSignal) => Promise<object>,
    reply: (outcome: { result: object } | { error: string }) => void,
  ): Promise<void> {
    const controller = new AbortController();
    this.#open.set(id, controller);
    const outcome = await handle(controller.signal).then(
      (result) => ({ result }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    this.#open.delete(id);
    if (!controller.signal.aborted) reply(outcome);
  }

  withdraw(id: Id): void {
    this.#open.get(id)?.abort();
  }
}
