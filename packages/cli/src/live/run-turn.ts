import type { DaemonClient } from "@clicksmith/client";
import type { Run } from "@clicksmith/protocol";
import { list } from "../terminal/layout.js";
import type { Result, Terminal } from "../terminal/terminal.js";
import { bold, dim, green, lines, red, type Text, yellow } from "../terminal/text.js";
import { diffData, printDiff } from "../views/diff.js";
import { appliedAs, checksOf, filesOf, latestChecks, nextSteps } from "../views/run.js";
import { Timeline } from "../views/timeline.js";
import { watch } from "./watch.js";

/** Streams the turn of a run that began after `since`, then prints its diff and its checks. */
export async function followRunTurn(
  client: DaemonClient,
  terminal: Terminal,
  started: Run,
  since: string,
): Promise<Result> {
  const { runId, conversationId } = started;
  const timeline = new Timeline(terminal, { words: "stderr", steps: "stderr" });
  terminal.note([bold(`Run ${runId}`), dim(` · ${started.agentId} · turn ${started.turn}`)]);
  const ended = await watch(client, terminal, {
    agentId: conversationId,
    from: { since },
    onEvent(event) {
      if (event.type === "agent_stream" && event.agentId === conversationId) timeline.add(event.event);
      if (event.type === "agent-log" && event.runId === runId && event.stream === "stderr")
        timeline.addStderr(event.chunk);
    },
    until: () => client.waitForRun(runId, Number.POSITIVE_INFINITY),
    cancel: () => client.cancel(runId),
  });

  if (!terminal.json && ended.files.length > 0) {
    terminal.note("");
    await printDiff(client, { runId }, terminal);
  }
  const run = await terminal.busy(
    "Running the checks; Ctrl-C leaves them running",
    afterChecks(client, ended),
  );
  return {
    data: terminal.json && {
      ...run,
      plan: await client.getPlan(runId),
      ...(await diffData(client, { runId })),
    },
    note: lines("", filesOf(run), checksOf(run), "", outcomeOf(run), nextSteps(run)),
    failed: run.status !== "plan-ready" && run.status !== "applied",
  };
}

export function detachedRun(run: Run): Result {
  return { data: run, text: run.runId, note: nextSteps(run) };
}

async function afterChecks(client: DaemonClient, run: Run): Promise<Run> {
  const isChecking = (each: Run): boolean => latestChecks(each).some(({ status }) => status === "running");
  if (!isChecking(run)) return run;

  let wake = (): void => {};
  let isSkipped = false;
  const skip = (): void => {
    isSkipped = true;
    wake();
  };
  const stop = client.on((event) => {
    if (event.type === "connection" || ("runId" in event && event.runId === run.runId)) wake();
  });
  process.once("SIGINT", skip);
  try {
    for (;;) {
      const changed = new Promise<void>((resolve) => (wake = resolve));
      const latest = await client.getRun(run.runId);
      if (isSkipped || !isChecking(latest)) return latest;
      await changed;
    }
  } finally {
    process.off("SIGINT", skip);
    stop();
  }
}

function outcomeOf(run: Run): Text {
  const { status, error, revert, conflicts = [], files } = run;
  if (status === "applied") return appliedAs(revert?.appliedCommit, run);
  if (status === "plan-ready")
    return [green("✓ "), files.length > 0 ? "Ready for review." : "The agent has finished."];
  if (status === "canceled") return [yellow("- "), "Canceled."];
  return lines(
    [red("✗ "), error ?? `The run is ${status}.`],
    list(conflicts, (file) => file),
  );
}
