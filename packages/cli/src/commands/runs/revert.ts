import type { Command } from "../../command.js";
import { connectToAct } from "../../daemon/connect.js";
import { COMMIT_OPTIONS, type CommitOptions, toCommitOptions } from "../../input/options.js";
import { pickRun, RUN_HELP } from "../../input/pick.js";
import { cancelOnInterrupt } from "../../live/cancel-on-interrupt.js";
import { green } from "../../terminal/text.js";
import { shortCommit } from "../../views/run.js";

export default {
  arguments: { "[run]": RUN_HELP },
  options: COMMIT_OPTIONS,
  examples: ["revert", "revert 3fa9"],
  async run([prefix], options, terminal) {
    const { client } = await connectToAct(terminal);
    const { runId } = await pickRun(client, prefix);
    const run = await terminal.busy(
      "Reverting",
      cancelOnInterrupt(client, runId, client.revert(runId, toCommitOptions(options))),
    );
    const commit = run.revert?.revertCommit;
    return {
      data: run,
      text: [
        green("✓ "),
        `Reverted run ${runId} ${commit ? `with commit ${shortCommit(commit)}` : "in your files"}.`,
      ],
    };
  },
} satisfies Command<[string?], CommitOptions>;
