import type { CheckResult } from "@clicksmith/protocol";
import { runChecks } from "./checks.js";
import type { LiveRun } from "./live-run.js";
import type { Parts } from "./parts.js";

/** Runs the project's checks on the turn that just ended, and holds nothing up. */
export function startChecks({ context, store }: Parts, live: LiveRun): void {
  const { checks } = context.settings.accepted;
  const { runId, turn, isolation } = live.run;
  // In place, what a check writes would land in the user's own files.
  if (!checks || isolation === "inplace") return;

  const report = (check: CheckResult): void => {
    const known = live.run.checks ?? [];
    const index = known.findIndex(({ name }) => name === check.name);
    store.update(runId, { checks: index === -1 ? [...known, check] : known.with(index, check) });
    store.announce(runId, { type: "check", check });
  };
  live.isDisturbed = true;
  live.checks.start(
    async (signal) => runChecks(context, { sandbox: await live.sandbox(), turn, checks, signal, report }),
    (error) => context.log.warn(`The checks of run ${runId} could not be run.`, error),
  );
}
