import { setTimeout as sleep } from "node:timers/promises";
import type { Written } from "@clicksmith/protocol/lite";
import { setWrittenCheck } from "../node/written.js";

/** For a watcher to notice a file, counted from the end of the last build. */
const WATCHER_MS = 3000;
/** One compiler's end may start another's, and a new file is no compiler's dependency yet. */
const REST_MS = 200;

interface Hook<Argument = unknown> {
  tap(name: string, listener: (argument: Argument) => void): void;
}

type Files = { has(file: string): boolean };

/** What webpack's and Rspack's compilers tell of their builds. */
export interface WatchingCompiler {
  modifiedFiles?: Iterable<string>;
  removedFiles?: Iterable<string>;
  hooks: Record<"invalid" | "watchRun" | "failed" | "watchClose", Hook> & {
    done: Hook<{ compilation: { fileDependencies: Files } }>;
  };
}

interface Builds {
  isBusy: boolean;
  uses?: Files;
  /** When a build that knew of each file's change last began. */
  rebuiltAt: Map<string, number>;
}

const compilers = new Set<Builds>();

/** On a second server, says when the builds hold the files that the daemon wrote. Next serves the old ones until then. */
export function awaitBuilds(compiler: WatchingCompiler): void {
  const builds: Builds = { isBusy: false, rebuiltAt: new Map() };
  const { hooks } = compiler;
  hooks.invalid.tap("clicksmith", () => void (builds.isBusy = true));
  hooks.watchRun.tap("clicksmith", () => {
    compilers.add(builds);
    setWrittenCheck(untilBuilt);
    builds.isBusy = true;
    for (const file of [...(compiler.modifiedFiles ?? []), ...(compiler.removedFiles ?? [])])
      builds.rebuiltAt.set(file, Date.now());
  });
  hooks.done.tap("clicksmith", ({ compilation }) =>
    Object.assign(builds, { isBusy: false, uses: compilation.fileDependencies }),
  );
  hooks.failed.tap("clicksmith", () => void (builds.isBusy = false));
  hooks.watchClose.tap("clicksmith", () => compilers.delete(builds));
}

async function untilBuilt({ files, since }: Written): Promise<boolean> {
  const isBehind = ({ uses, rebuiltAt }: Builds): boolean =>
    files.some((file) => uses?.has(file) && (rebuiltAt.get(file) ?? 0) < since);
  for (let busyAt = Date.now(); Date.now() < busyAt + WATCHER_MS; ) {
    await sleep(10);
    if ([...compilers].some(({ isBusy }) => isBusy)) busyAt = Date.now();
    else if (Date.now() > busyAt + REST_MS && ![...compilers].some(isBehind)) return true;
  }
  return false;
}
