import type { DaemonClient } from "@clicksmith/client";
import { isOpen, isWorking } from "@clicksmith/protocol/lite";
import { type Command, UsageError } from "../../command.js";
import { connectToAct } from "../../daemon/connect.js";
import {
  COMMIT_OPTIONS,
  type CommitOptions,
  KEPT_OPTIONS,
  type KeptOptions,
  toCommitOptions,
  toKept,
  wholeNumber,
} from "../../input/options.js";
import { pickRunToEnd, RUN_HELP } from "../../input/pick.js";
import { chosenOrPreviewed } from "../../input/previewed.js";
import { cancelOnInterrupt } from "../../live/cancel-on-interrupt.js";
import { appliedAs } from "../../views/run.js";
import { suggest } from "../../views/suggest.js";

export default {
  arguments: { "[run]": RUN_HELP },
  options: {
    "--commit": "Commit it; the default, unless the run included uncommitted changes",
    "--no-commit": "Change only the working files",
    "--branch <name>": "Make this branch, switch to it and commit there",
    "--turn <n>": wholeNumber("Apply this turn's result (default: what the preview shows, else the latest)"),
    ...KEPT_OPTIONS,
    ...COMMIT_OPTIONS,
  },
  examples: [
    "apply",
    'apply 3fa9 -m "Make the trial button primary"',
    "apply --no-commit --file src/App.jsx",
  ],
  async run([prefix], options, terminal) {
    const { client } = await connectToAct(terminal);
    const picked = await pickRunToEnd(client, prefix);
    const { runId, groupId } = picked;
    if (groupId && prefix === undefined) await refuseToChoose(client, groupId);
    const { commit, branch, turn } = options;
    const choice = await chosenOrPreviewed(client, picked, { ...toKept(options), turn }, terminal);
    const request = { ...toCommitOptions(options), ...choice, commit, branch };
    const result = await terminal.busy(
      "Applying",
      cancelOnInterrupt(client, runId, client.apply(runId, request)),
    );
    // The manifest's change may have been dropped.
    const run = await client.getRun(runId);
    return {
      data: { ...result, runId, installCommand: run.installCommand },
      text: appliedAs(result.commit, run),
      note: suggest([`revert ${runId}`, "undo it"]),
    };
  },
} satisfies Command<
  [string?],
  CommitOptions & KeptOptions & { commit?: boolean; branch?: string; turn?: number }
>;

/** Being the newest says nothing for a variant, and applying it would discard the others. */
async function refuseToChoose(client: DaemonClient, groupId: string): Promise<void> {
  const { runs } = await client.listRuns({ groupId });
  const left = runs.filter(({ status }) => isOpen(status) || isWorking(status)).toReversed();
  if (left.length === 0 || (left.length === 1 && left[0] === runs[0])) return;
  const names = left.map(({ runId, label }) => `${runId} (${label})`).join(", ");
  throw new UsageError(`The newest request has variants. Name the one to apply: ${names}.`);
}
