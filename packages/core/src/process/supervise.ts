import type { ChildProcess } from "node:child_process";
import { PassThrough, type Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import type { Family } from "../platform/process-tree.js";
import type { Exit, Launched } from "./types.js";

const GRACE_MS = 2000;
/** How long output may stay open after all that we can find of a family is dead. */
const HELD_OUTPUT_MS = 1000;

/** Sees a process to its end, and with it all that it started. */
export function supervise(
  child: ChildProcess,
  family: Family,
  ready: Promise<void> | undefined,
  onGone: () => void,
): Launched {
  const stdout = relay(child.stdout as Readable);
  const stderr = relay(child.stderr as Readable);
  // Writing to a process that has died is no fault of the writer's: `exited` tells of it.
  child.stdin?.on("error", () => {});

  const left = new Promise<Exit>((resolve) => {
    child.once("exit", (exitCode, signal) => resolve(signal ? { signal } : { exitCode: exitCode ?? 1 }));
  });
  const exited = left.then(async (exit) => {
    await family.kill();
    // Our caller gets the streams only now, and its listeners must hear them before they hear of the end.
    await ready;
    await Promise.all([stdout.drain(), stderr.drain()]);
    onGone();
    return family.interpret?.(exit) ?? exit;
  });

  return {
    pid: child.pid as number,
    stdin: child.stdin,
    stdout: stdout.stream,
    stderr: stderr.stream,
    exited,
    end(graceMs = GRACE_MS) {
      // Once it has left, its id may be another process's.
      if (child.exitCode !== null || child.signalCode !== null) return exited;
      family.askToEnd();
      const timer = setTimeout(() => void family.kill(), graceMs);
      void left.then(() => clearTimeout(timer));
      return exited;
    },
  };
}

/** Node drops output that nobody reads by the time of the exit. This keeps it, and ends even if the pipe does not. */
function relay(source: Readable): { stream: Readable; drain(): Promise<void> } {
  const stream = new PassThrough();
  source.pipe(stream, { end: false });
  return {
    stream,
    async drain() {
      // No more than a pipe's worth is left, so a slow reader need not hold up the end.
      source.unpipe(stream);
      source.on("data", (chunk) => stream.write(chunk)).resume();
      // The immediate lets a loop that was busy read what is waiting first.
      const timer = setTimeout(() => void setImmediate().then(() => source.destroy()), HELD_OUTPUT_MS);
      await finished(source, { writable: false }).catch(() => {});
      clearTimeout(timer);
      stream.end();
      await setImmediate();
    },
  };
}
