import type { Readable } from "node:stream";
import { paced } from "../../../util/async.js";

/** Agents echo the images of a prompt and of a tool's result, so a valid line can be as large as two requests. */
const MAX_LINE_CHARS = 32 * 1024 * 1024;
const MAX_NOISE_CHARS = 64 * 1024;
const STALL_MS = 10_000;

/** Its message continues a sentence that starts with the provider's name. */
export class BrokenOutput extends Error {}

/**
 * Yields one object for each line. Banners and stray logs go to `onNoise`. A damaged message throws,
 * because it may be the one that ends the turn.
 */
export async function* jsonLines(stdout: Readable, onNoise: (line: string) => void): AsyncGenerator<object> {
  // A flood waits in the pipe while other requests are answered.
  for await (const line of paced(wholeLines(stdout))) {
    const message = parse(line);
    if (message) yield message;
    else if (line.trim()) onNoise(`${line}\n`);
  }
}

async function* wholeLines(stdout: Readable): AsyncGenerator<string> {
  let pending = "";
  let stall: NodeJS.Timeout | undefined;
  try {
    for await (const chunk of stdout.setEncoding("utf8") as AsyncIterable<string>) {
      clearTimeout(stall);
      const lines = chunk.split("\n");
      lines[0] = pending + lines[0];
      pending = lines.pop() ?? "";
      yield* lines;
      if (pending.length > MAX_LINE_CHARS) throw new BrokenOutput("printed a line of more than 32 MB");
      if (pending) {
        stall = setTimeout(
          () => stdout.destroy(new BrokenOutput("stopped in the middle of a line")),
          STALL_MS,
        );
      }
    }
  } finally {
    clearTimeout(stall);
  }
}

function parse(line: string): object | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return typeof value === "object" && value !== null ? value : undefined;
  } catch {
    if (!/^\{"|\{"jsonrpc"/.test(line) && line.length <= MAX_NOISE_CHARS) return undefined;
    throw new BrokenOutput(`printed a line that is not JSON (${JSON.stringify(line.slice(0, 60))}…)`);
  }
}
