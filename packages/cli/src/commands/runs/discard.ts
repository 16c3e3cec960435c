import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { pickRunToEnd, RUN_HELP } from "../../input/pick.js";
import { dim } from "../../terminal/text.js";

export default {
  arguments: { "[run]": RUN_HELP },
  examples: ["discard", "discard 3fa9"],
  async run([prefix], _, terminal) {
    const client = await connect(terminal);
    const { runId } = await pickRunToEnd(client, prefix);
    const run = await terminal.busy("Discarding", client.discard(runId));
    const note =
      run.isolation === "inplace"
        ? "It worked in your own files, and its edits are still there."
        : `\`clicksmith diff ${runId}\` still prints its patch.`;
    return { data: run, text: `Discarded run ${runId}.`, note: run.files.length > 0 && dim(note) };
  },
} satisfies Command<[string?]>;
