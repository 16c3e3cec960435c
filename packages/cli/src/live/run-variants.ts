import { ClickSmithError, type DaemonClient } from "@clicksmith/client";
import type { Input, Run } from "@clicksmith/protocol";
import { oneLine, table, uncolored } from "../terminal/layout.js";
import type { Result, Terminal } from "../terminal/terminal.js";
import { bold, dim, green, red, type Text } from "../terminal/text.js";
import { checksInBrief, statusOf } from "../views/run.js";
import { suggest } from "../views/suggest.js";
import { afterChecks } from "./after-checks.js";
import { startUninterrupted } from "./start.js";
import { now, watch } from "./watch.js";

/** Starts several variants, says as each ends, and lists them. Their streams would be unreadable together. */
export async function runVariants(
  client: DaemonClient,
  terminal: Terminal,
  request: Input<"run">,
  { variants: count, detach }: { variants: number; detach?: boolean },
): Promise<Result> {
  terminal.note(dim(`${count} agents work at once. That costs about ${count} times one run.`));
  const since = now();
  const { started, wasInterrupted } = await startUninterrupted(terminal, "Making the sandboxes", async () => {
    const { runIds = [] } = await client.run({
      ...request,
      variants: Array.from({ length: count }, () => ({})),
    });
    return Promise.all(runIds.map((runId) => client.getRun(runId)));
  });
  const cancel = (): Promise<unknown> =>
    Promise.all(started.map(({ runId }) => cancelIfWorking(client, runId)));
  if (wasInterrupted) await cancel();
  else if (detach) return { data: { runs: started }, text: started.map(({ runId }) => runId).join("\n") };

  for (const { runId, label } of started) terminal.note([bold(`Run ${runId}`), dim(` · ${label}`)]);
  const waitFor = async ({ runId }: Run): Promise<Run> => {
    const run = await client.waitForRun(runId, Number.POSITIVE_INFINITY);
    terminal.note([isReady(run) ? green("✓ ") : red("✗ "), run.label, "  ", statusOf(run)]);
    return run;
  };
  const ended = await watch(client, terminal, {
    agents: new Map(started.map(({ conversationId, label }) => [conversationId, label])),
    from: { since },
    until: () => Promise.all(started.map(waitFor)),
    cancel,
  });
  const runs = await terminal.busy(
    "Running the checks; Ctrl-C leaves them running",
    Promise.all(ended.map((run) => afterChecks(client, run))),
  );
  const runId = runs.find((run) => isReady(run) && run.files.length > 0)?.runId;
  return {
    data: { runs },
    text: table(runs.map(toRow), ["run", "variant", "status", "files", "checks", "summary"]),
    note:
      runId &&
      suggest(
        [`preview ${runId}`, "see one in your app"],
        [`diff ${runId}`, "read it"],
        [`apply ${runId}`, "keep it, and discard the others"],
      ),
    failed: !runs.some(isReady),
  };
}

function isReady({ status }: Run): boolean {
  return status === "plan-ready" || status === "applied";
}

function toRow(run: Run): Text[] {
  const summary = run.error ?? (run.files.length > 0 ? run.message : undefined) ?? "";
  const files = String(run.files.length);
  return [run.runId, run.label, statusOf(run), files, checksInBrief(run), oneLine(uncolored(summary), 60)];
}

async function cancelIfWorking(client: DaemonClient, runId: string): Promise<void> {
  await client.cancel(runId).catch((error: unknown) => {
    if (!(error instanceof ClickSmithError && error.code === "RUN_STATE")) throw error;
  });
}
