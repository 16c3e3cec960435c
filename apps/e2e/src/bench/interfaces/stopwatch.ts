import { median } from "../measure.js";

/** Collects the times of calls, by name. */
export class Stopwatch {
  readonly #samples = new Map<string, number[]>();

  async time<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
    const start = performance.now();
    const value = await work();
    this.#samples.set(name, [...(this.#samples.get(name) ?? []), performance.now() - start]);
    return value;
  }

  medians(): Map<string, number> {
    return new Map(Array.from(this.#samples, ([name, samples]) => [name, median(samples)]));
  }
}
