import fs from "node:fs";
import { describeLook } from "@clicksmith/protocol/lite";
import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { wholeNumber } from "../../input/options.js";
import { pickRun, RUN_HELP } from "../../input/pick.js";

interface LookOptions {
  route?: string;
  width?: number;
  theme?: "light" | "dark";
  before?: boolean;
  mark?: number;
  output?: string;
}

export default {
  arguments: { "[run]": RUN_HELP },
  options: {
    "--route <path>": "The page (default: the marks')",
    "--width <px>": wholeNumber("The window's width (default: the marks')", 200, 4000),
    "--theme <theme>": { help: "The colour scheme", choices: ["light", "dark"] },
    "--before": "Show your own files",
    "--mark <n>": wholeNumber("Crop to this mark"),
    "-o, --output <file>": "Save the screenshot, a JPEG",
  },
  examples: ["look", "look --route /pricing --width 390 -o phone.jpg"],
  async run([prefix], { mark, output, ...view }, terminal) {
    const client = await connect(terminal);
    const { runId } = await pickRun(client, prefix);
    const { route, width, theme, before } = view;
    const look = await terminal.busy(
      "Looking",
      client.look(runId, { route, width, theme, before, markId: mark }),
    );
    if (output) fs.writeFileSync(output, look.screenshot.replace(/.*,/, ""), "base64");
    return {
      data: { runId, ...look },
      text: describeLook(look),
      note: output && `Saved the screenshot as ${output}.`,
    };
  },
} satisfies Command<[string?], LookOptions>;
