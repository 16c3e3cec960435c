import { sayStatus } from "@clicksmith/protocol/lite";
import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { pickRun, RUN_HELP } from "../../input/pick.js";
import { nextSteps } from "../../views/run.js";

export default {
  arguments: { "[run]": RUN_HELP },
  examples: ["cancel", "cancel 3fa9"],
  async run([prefix], _, terminal) {
    const client = await connect(terminal);
    const { runId } = await pickRun(client, prefix);
    const run = await terminal.busy("Canceling", client.cancel(runId));
    return { data: run, text: `${sayStatus(run)}.`, note: nextSteps(run) };
  },
} satisfies Command<[string?]>;
