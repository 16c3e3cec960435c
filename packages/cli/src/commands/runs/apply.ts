import type { Command } from "../../command.js";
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
import { pickRun, RUN_HELP } from "../../input/pick.js";
import { cancelOnInterrupt } from "../../live/cancel-on-interrupt.js";
import { appliedAs } from "../../views/run.js";
import { suggest } from "../../views/suggest.js";

export default {
  arguments: { "[run]": RUN_HELP },
  options: {
    "--commit": "Commit it; the default, unless the run included uncommitted changes",
    "--no-commit": "Change only the working files",
    "--turn <n>": wholeNumber("Apply this turn's result"),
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
    const { runId } = await pickRun(client, prefix);
    const { commit, turn } = options;
    const request = { ...toCommitOptions(options), ...toKept(options), commit, turn };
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
} satisfies Command<[string?], CommitOptions & KeptOptions & { commit?: boolean; turn?: number }>;
