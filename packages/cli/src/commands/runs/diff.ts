import { sayStatus } from "@clicksmith/protocol/lite";
import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { wholeNumber } from "../../input/options.js";
import { isOnlyRead } from "../../input/pick.js";
import { pickOrImport } from "../../input/pick-or-import.js";
import { diffData, printDiff } from "../../views/diff.js";
import { hunksOf } from "../../views/hunks.js";

export default {
  arguments: {
    "[run]": "A run's id (default: the newest run), or a branch or a worktree's folder, none of which runs",
  },
  options: {
    "--turn <n>": wholeNumber("The patch as it was after this turn"),
    "--hunks": "List the files and hunks, for `--file` and `--hunk` of other commands",
  },
  examples: ["diff", "diff 3fa9 > change.patch", "diff feature/x"],
  async run([prefix], { turn, hunks }, terminal) {
    const client = await connect(terminal);
    const run = await pickOrImport(client, prefix);
    const { runId, files, status } = run;
    if (isOnlyRead(run)) terminal.note(`This is run ${runId}. Other commands take it only if you name it.`);
    if (hunks) {
      const listed = await client.getHunks(runId, { turn });
      return { data: { runId, ...listed }, text: hunksOf(listed.files) };
    }
    if (terminal.json) return { data: { runId, ...(await diffData(client, { runId, turn })) } };
    await printDiff(client, { runId, turn }, terminal);
    if (files.length === 0 && !turn)
      terminal.note(`${sayStatus({ runId, status })}, and its patch is empty.`);
    return undefined;
  },
} satisfies Command<[string?], { turn?: number; hunks?: boolean }>;
