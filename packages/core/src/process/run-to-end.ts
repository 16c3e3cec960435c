import { stripVTControlCharacters } from "node:util";
import type { Context } from "../context.js";
import type { Exit, LaunchOptions } from "./types.js";

export interface Outcome extends Exit {
  /** The end of both streams, in the order of arrival and without colours. */
  output: string;
  timedOut: boolean;
}

/** Enough for a compiler's or a test runner's verdict, and little enough to store and to quote to an agent. */
export const OUTPUT_CHARS = 16_000;

/** Runs a program until it exits, `signal` aborts or its time is up. */
export async function runToEnd(
  { launcher }: Pick<Context, "launcher">,
  options: LaunchOptions,
  { signal, minutes }: { signal: AbortSignal; minutes: number },
): Promise<Outcome> {
  const child = await launcher.launch(options);
  let tail = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      tail = (tail + text).slice(-OUTPUT_CHARS);
    });
  }

  let timedOut = false;
  const end = (): void => void child.end();
  const timer = setTimeout(() => {
    timedOut = true;
    end();
  }, minutes * 60_000);
  signal.addEventListener("abort", end);
  if (signal.aborted) end();
  const exit = await child.exited;
  clearTimeout(timer);
  signal.removeEventListener("abort", end);
  return { ...exit, output: stripVTControlCharacters(tail).trimEnd(), timedOut };
}
