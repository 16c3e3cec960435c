import type { DaemonClient } from "@clicksmith/client";
import type { Run } from "@clicksmith/protocol";
import { list } from "../terminal/layout.js";
import type { Result, Terminal } from "../terminal/terminal.js";
import { bold, dim, green, lines, red, type Text, yellow } from "../terminal/text.js";
import { diffData, printDiff } from "../views/diff.js";
import { withFlags } from "../views/failure.js";
import { appliedAs, checksOf, filesOf, nextSteps } from "../views/run.js";
import { TimelinePrinter } from "../views/timeline.js";
import { afterChecks } from "./after-checks.js";
import { startUninterrupted } from "./start.js";
import { now, watch } from "./watch.js";

const SHOWN_CHARS = 4000;

/** Starts a run's turn and streams it, then prints its diff and its checks. */
export async function runTurn(
  client: DaemonClient,
  terminal: Terminal,
  start: () => Promise<Run>,
  { detach, agent }: { detach?: boolean; agent?: string },
): Promise<Result> {
  const since = now();
  const { started, wasInterrupted } = await startUninterrupted(terminal, "Making the sandbox", start);
  const { runId, conversationId, agentId, turn } = started;
  if (wasInterrupted) await client.cancel(runId);
  else if (detach) return { data: started, text: runId, note: nextSteps(started) };

  terminal.note([bold(`Run ${runId}`), dim(` · ${agent ?? agentId} · turn ${turn}`)]);
  const timeline = new TimelinePrinter(terminal, {
    words: "stderr",
    steps: "stderr",
    folder: started.sandbox.path,
  });
  let stderr = "";
  const ended = await watch(client, terminal, {
    agents: conversationId,
    from: { since },
    onEvent(event) {
      if (event.type === "agent_stream" && event.agentId === conversationId) timeline.add(event.event);
      if (event.type !== "agent-log" || event.runId !== runId || event.stream !== "stderr") return;
      timeline.addStderr(event.chunk);
      stderr = (stderr + event.chunk).slice(-SHOWN_CHARS);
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
    note: lines("", filesOf(run), checksOf(run), "", outcomeOf(run, stderr), nextSteps(run)),
    failed: run.status !== "plan-ready" && run.status !== "applied",
  };
}

function outcomeOf(run: Run, stderr: string): Text {
  const { status, error, revert, conflicts = [], files } = run;
  if (status === "applied") return appliedAs(revert?.appliedCommit, run);
  if (status === "plan-ready")
    return [green("✓ "), files.length > 0 ? "Ready for review." : "The agent has finished."];
  if (status === "canceled") return [yellow("- "), "Canceled."];
  return lines(
    [red("✗ "), error ? withFlags(withoutEcho(error, stderr.trim())) : `The run is ${status}.`],
    list(conflicts, (file) => file),
  );
}

/** A program's failure ends with its stderr, which the user has just seen. */
function withoutEcho(error: string, stderr: string): string {
  return stderr && error.endsWith(`: ${stderr}`) ? `${error.slice(0, -stderr.length - 2)}.` : error;
}
