import type { ChildProcess } from "node:child_process";
import os from "node:os";
import type { Duplex } from "node:stream";
import { json } from "node:stream/consumers";
import { readProc } from "../../platform/process-table.js";
import { type Exit, type ProcessTree, repeatWhile, sendSignal } from "../../platform/process-tree.js";

/** bubblewrap reports the id of its init process on one pipe. It reads and closes the other once all is mounted. */
export const WATCH_ARGS = ["--info-fd", "3", "--block-fd", "4"];

/** `mounted` gives the id of the init process. Every confined process descends from it and dies with it. */
export function followBubblewrap(child: ChildProcess): {
  tree: ProcessTree;
  mounted: Promise<number | undefined>;
} {
  const [info, block] = child.stdio.slice(3) as [Duplex, Duplex];
  const wrapper = child.pid as number;
  const unblocked = new Promise((resolve) => {
    block.on("error", resolve).on("close", resolve).resume().end("\n");
  });
  const named = json(info).then(
    (report) => (report as { "child-pid": number })["child-pid"],
    () => undefined,
  );
  const mounted = unblocked.then(() => named);

  const tree: ProcessTree = {
    // A signal to bubblewrap itself would kill everything inside with no grace period.
    askToEnd: () => void mounted.then((init) => sendSignal(-(init ?? wrapper), "SIGTERM")),
    async kill() {
      sendSignal(-wrapper, "SIGKILL");
      const init = await named;
      if (init) await repeatWhile(() => readProc(`${init}/task/${init}/children`) !== "");
    },
    interpret,
  };
  return { tree, mounted };
}

/** bubblewrap reports a death by signal as a shell does. */
function interpret(exit: Exit): Exit {
  const name = Object.entries(os.constants.signals).find(([, number]) => number + 128 === exit.exitCode)?.[0];
  return name ? { signal: name } : exit;
}
