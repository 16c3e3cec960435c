import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { KEPT_OPTIONS, type KeptOptions, repeatable, toKept, wholeNumber } from "../../input/options.js";
import { pickRun, RUN_HELP } from "../../input/pick.js";
import { reportOf } from "../../views/report.js";

const WIDTH = wholeNumber("", 200, 4000);

export default {
  arguments: { "[run]": RUN_HELP },
  options: {
    "--route <path>": repeatable("Compare only this page"),
    "--width <px>": {
      help: "Compare at this width (default: 390 and the marks'); repeatable",
      parse: (value, previous: unknown[] = []) => [...previous, WIDTH.parse?.(value, undefined as never)],
    },
    "--turn <n>": wholeNumber("Compare this turn's result"),
    ...KEPT_OPTIONS,
    "--again": "Compare again though the files are the same",
  },
  examples: ["report", "report --route / --route /pricing --width 390"],
  async run([prefix], { route, width, turn, again, ...parts }, terminal) {
    const client = await connect(terminal);
    const { runId } = await pickRun(client, prefix);
    const request = { routes: route, widths: width, turn, again, ...toKept(parts) };
    const report = await terminal.busy("Comparing Before and After", client.report(runId, request));
    return { data: { runId, ...report }, text: reportOf(report) };
  },
} satisfies Command<
  [string?],
  KeptOptions & { route?: string[]; width?: number[]; turn?: number; again?: boolean }
>;
