import { effect } from "@preact/signals";

/** Waits for a condition on signals. Resolves to false if it does not hold in time. */
export async function until(condition: () => boolean, timeoutMs: number): Promise<boolean> {
  let stop = (): void => {};
  let timer: number | undefined;
  const isMet = await new Promise<boolean>((resolve) => {
    timer = window.setTimeout(() => resolve(false), timeoutMs);
    stop = effect(() => {
      if (condition()) resolve(true);
    });
  });
  stop();
  clearTimeout(timer);
  return isMet;
}
