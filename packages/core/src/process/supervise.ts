import type { ChildProcess } from "node:child_process";
import { PassThrough, type Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import type { Exit, ProcessTree } from "../platform/process-tree.js";
import type { Launched } from "./types.js";

const GRACE_MS = 2000;
/** How long output may stay open after every process that we can find is dead. */
const HELD_OUTPUT_MS = 1000;

/** Tracks a process until it and all that it started have ended. */
export function supervise(
  child: ChildProcess,
  tree: ProcessTree,
  ready: Promise<void> | undefined,
  onGone: () => void,
): Launched {
  const stdout = relay(child.stdout as Readable);
  const stderr = relay(child.stderr as Readable);
  // A write to a dead process is not an error here, since `exited` reports the death.
  child.stdin?.on("error", () => {});

  const ended = new Promise<Exit>((resolve) => {
    child.once("exit", (exitCode, signal) => resolve(signal ? { signal } : { exitCode: exitCode ?? 1 }));
  });
  const exited = ended.then(async (exit) => {
    await tree.kill();
    // The caller gets the streams only after `ready`, and must see their output before the exit.
    await ready;
    await Promise.all([stdout.drain(), stderr.drain()]);
    onGone();
    return tree.interpret?.(exit) ?? exit;
  });

  return {
    pid: child.pid as number,
    stdin: child.stdin,
    stdout: stdout.stream,
    stderr: stderr.stream,
    exited,
    end(graceMs = GRACE_MS) {
      // Once it has exited, its id may be another process's.
      if (child.exitCode !== null || child.signalCode !== null) return exited;
      tree.askToEnd();
      const timer = setTimeout(() => void tree.kill(), graceMs);
      void ended.then(() => clearTimeout(timer));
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
