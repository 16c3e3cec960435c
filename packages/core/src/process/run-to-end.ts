import { stripVTControlCharacters } from "node:util";
import type { Exit } from "../platform/process-tree.js";
import { within } from "../util/async.js";
import { TextTail } from "../util/text.js";
import type { Launcher } from "./launcher.js";
import type { Launched, LaunchOptions } from "./types.js";

export interface TailedProcess extends Pick<Launched, "exited" | "end"> {
  /** The end of both streams, in the order of arrival and without colours. */
  output: () => string;
}

export interface FinishedProcess extends Exit {
  output: string;
  timedOut: boolean;
}

/** Enough for a compiler's or a test runner's summary, and little enough to store and to quote to an agent. */
export const OUTPUT_CHARS = 16_000;

/** How to launch a line that the user wrote for their shell. */
export function shellCommand(line: string): Pick<LaunchOptions, "command" | "args"> {
  return { command: "/bin/sh", args: ["-c", line] };
}

/** Starts a program and keeps the end of its output. */
export async function launchWithTail(
  launcher: Launcher,
  options: LaunchOptions,
  onOutput?: (chunk: string) => void,
): Promise<TailedProcess> {
  const child = await launcher.launch(options);
  const tail = new TextTail(OUTPUT_CHARS);
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (chunk: string) => {
      tail.add(chunk);
      onOutput?.(chunk);
    });
  }
  return {
    exited: child.exited,
    end: (graceMs) => child.end(graceMs),
    output: () => stripVTControlCharacters(tail.toString()).trimEnd(),
  };
}

/** Runs a program until it exits, its signal aborts or its time is up. */
export async function runToEnd(
  launcher: Launcher,
  options: LaunchOptions,
  { minutes, onOutput }: { minutes?: number; onOutput?: (chunk: string) => void } = {},
): Promise<FinishedProcess> {
  const child = await launchWithTail(launcher, options, onOutput);
  const inTime = minutes === undefined || (await within(minutes * 60_000, child.exited, () => false));
  const exit = await (inTime ? child.exited : child.end());
  return { ...exit, output: child.output(), timedOut: !inTime };
}
