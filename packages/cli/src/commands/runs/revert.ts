import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { LANDING_OPTIONS, type LandingOptions, toLanding } from "../../input/options.js";
import { pickRun, RUN_HELP } from "../../input/pick.js";
import { green } from "../../terminal/text.js";
import { shortCommit } from "../../views/run.js";

export default {
  arguments: { "[run]": RUN_HELP },
  options: LANDING_OPTIONS,
  examples: ["revert", "revert 3fa9"],
  async run([prefix], options, terminal) {
    const client = await connect(terminal);
    const { runId } = await pickRun(client, prefix);
    const run = await terminal.busy("Reverting", client.revert(runId, toLanding(options)));
    const commit = run.revert?.revertCommit;
    return {
      data: run,
      text: [
        green("✓ "),
        `Reverted run ${runId} ${commit ? `with commit ${shortCommit(commit)}` : "in your files"}.`,
      ],
    };
  },
} satisfies Command<[string?], LandingOptions>;
