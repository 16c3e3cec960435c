/** Work that goes on after its request was answered, and can be stopped and waited for. */
export class Task {
  #controller = new AbortController();
  #done: Promise<void> = Promise.resolve();

  start(work: (signal: AbortSignal) => Promise<void>, onError: (error: unknown) => void): void {
    this.#controller = new AbortController();
    this.#done = work(this.#controller.signal).catch(onError);
  }

  stop(reason?: string): Promise<void> {
    this.#controller.abort(reason);
    return this.#done;
  }
}
