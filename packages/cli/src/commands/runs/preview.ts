import { type Command, UsageError } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { KEPT_OPTIONS, type KeptOptions, toKept, wholeNumber } from "../../input/options.js";
import { pickRun, RUN_HELP } from "../../input/pick.js";
import { cyan, dim, lines } from "../../terminal/text.js";
import { suggest } from "../../views/suggest.js";

export default {
  arguments: { "[run]": RUN_HELP },
  options: {
    "--turn <n>": wholeNumber("Show this turn's result"),
    ...KEPT_OPTIONS,
    "--off": { help: "Show your own files again", conflicts: ["turn", "file", "hunk"] },
  },
  examples: ["preview", "preview --off"],
  async run([prefix], { turn, off, ...parts }, terminal) {
    if (off && prefix !== undefined) throw new UsageError("--off ends any preview, and takes no run.");
    const client = await connect(terminal);
    if (off) return { data: await client.stopPreview(), text: "The app shows your own files." };

    const { runId } = await pickRun(client, prefix);
    const preview = await terminal.busy(
      "Starting the preview",
      client.startPreview(runId, { turn, ...toKept(parts) }),
    );
    return {
      data: { ...preview, runId },
      text: lines(
        [`The app shows run ${runId}`, preview.kind === "server" ? [" at ", cyan(preview.url)] : "."],
        preview.kind === "server" && dim(preview.reason),
      ),
      note: suggest(["preview --off", "show your own files again"]),
    };
  },
} satisfies Command<[string?], KeptOptions & { turn?: number; off?: boolean }>;
