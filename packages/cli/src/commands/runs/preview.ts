import { type Command, UsageError } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { KEPT_OPTIONS, type KeptOptions, toKept, wholeNumber } from "../../input/options.js";
import { pickOrImport } from "../../input/pick-or-import.js";
import { cyan, dim, lines, yellow } from "../../terminal/text.js";
import { leftOutOf, riskOf, sourceOf } from "../../views/imported.js";
import { suggest } from "../../views/suggest.js";

export default {
  arguments: {
    "[run]":
      "A run's id (default: the newest run), or a branch or a worktree's folder, whose code you thereby let run",
  },
  options: {
    "--turn <n>": wholeNumber("Show this turn's result"),
    ...KEPT_OPTIONS,
    "--off": { help: "Show your own files again", conflicts: ["turn", "file", "hunk"] },
  },
  examples: ["preview", "preview feature/x", "preview ../other-worktree", "preview --off"],
  async run([prefix], { turn, off, ...parts }, terminal) {
    if (off && prefix !== undefined) throw new UsageError("--off ends any preview, and takes no run.");
    const client = await connect(terminal);
    if (off) return { data: await client.stopPreview(), text: "The app shows your own files." };

    const run = await terminal.busy("Reading the change", pickOrImport(client, prefix));
    const { runId, imported } = run;
    if (imported) terminal.note(lines([`Run ${runId} holds `, sourceOf(run), "."], leftOutOf(run)));
    if (imported?.isAllowed === false)
      terminal.note(yellow(`Starting its preview is your consent: ${riskOf(run)}.`));
    const preview = await terminal.busy(
      "Starting the preview",
      client.startPreview(runId, { turn, ...toKept(parts) }),
    );
    const caveat = (await client.getPreview()).preview?.caveat;
    return {
      data: { ...preview, runId, caveat },
      text: lines(
        [`The app shows run ${runId}`, preview.kind === "server" ? [" at ", cyan(preview.url)] : "."],
        preview.kind === "server" && dim(preview.reason),
        caveat !== undefined && yellow(caveat),
      ),
      note: suggest(["preview --off", "show your own files again"]),
    };
  },
} satisfies Command<[string?], KeptOptions & { turn?: number; off?: boolean }>;
