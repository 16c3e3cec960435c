import type { ChildProcess } from "node:child_process";
import os from "node:os";
import type { Duplex } from "node:stream";
import { json } from "node:stream/consumers";
import { readProc } from "../../platform/process-table.js";
import { type Family, repeatWhile, signal } from "../../platform/process-tree.js";
import type { Exit } from "../types.js";

/** bubblewrap names the jail's first process on one pipe. It reads and closes the other once all is mounted. */
export const WATCH_ARGS = ["--info-fd", "3", "--block-fd", "4"];

/** `built` gives the id of the jail's first process, under which all the others live and with which they die. */
export function followJail(child: ChildProcess): { family: Family; built: Promise<number | undefined> } {
  const [info, block] = child.stdio.slice(3) as [Duplex, Duplex];
  const wrapper = child.pid as number;
  const mounted = new Promise((resolve) => {
    block.on("error", resolve).on("close", resolve).resume().end("\n");
  });
  const named = json(info).then(
    (report) => (report as { "child-pid": number })["child-pid"],
    () => undefined,
  );
  const built = mounted.then(() => named);

  const family: Family = {
    // Signalled itself, the wrapper would take the jail down with no grace.
    askToEnd: () => void built.then((init) => signal(-(init ?? wrapper), "SIGTERM")),
    async kill() {
      signal(-wrapper, "SIGKILL");
      const init = await named;
      if (init) await repeatWhile(() => readProc(`${init}/task/${init}/children`) !== "");
    },
    interpret,
  };
  return { family, built };
}

/** bubblewrap reports a death by signal as a shell does. */
function interpret(exit: Exit): Exit {
  const name = Object.entries(os.constants.signals).find(([, number]) => number + 128 === exit.exitCode)?.[0];
  return name ? { signal: name } : exit;
}
