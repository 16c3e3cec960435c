import type { Terminal } from "../terminal/terminal.js";

/** Waits for a turn to start, through a Ctrl-C too. Leaving now would let it go on, and perhaps apply, unseen. */
export async function startUninterrupted<Started>(
  terminal: Terminal,
  label: string,
  start: () => Promise<Started>,
): Promise<{ started: Started; wasInterrupted: boolean }> {
  let wasInterrupted = false;
  const interrupt = (): void => void (wasInterrupted = true);
  process.once("SIGINT", interrupt);
  const started = await terminal.busy(label, start()).finally(() => process.off("SIGINT", interrupt));
  return { started, wasInterrupted };
}
