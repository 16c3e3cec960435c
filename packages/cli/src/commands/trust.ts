import { isTrusted, readConfigFile, trustConfig } from "@clicksmith/daemon/project";
import { locateProject } from "@clicksmith/discovery";
import type { Command } from "../command.js";
import { requireOwner } from "../daemon/connect.js";
import { indent } from "../terminal/layout.js";
import { bold, dim, green, lines } from "../terminal/text.js";

export default {
  options: { "-y, --yes": "Do not ask" },
  examples: ["trust"],
  async run(_, { yes }, terminal) {
    requireOwner();
    const project = locateProject();
    const config = readConfigFile(project);
    if (!config)
      return {
        data: { file: null, trusted: false },
        text: "This project has no agents.config.json to trust.",
      };

    const content = new TextDecoder().decode(config.bytes);
    const data = { file: config.file, content, trusted: true };
    const wasTrusted = await isTrusted(project, config);
    if (!terminal.json) terminal.print({ data, text: lines(bold(config.file), indent(content), "") });
    if (!wasTrusted && !yes) {
      if (!terminal.isInteractive || terminal.json) {
        const note = "Not trusted, since nobody could be asked. Read it, then run `clicksmith trust --yes`.";
        return { data: { ...data, trusted: false }, note, failed: true };
      }
      const { confirm } = await import("../terminal/prompts.js");
      const agrees = await confirm("Let ClickSmith run the programs that this file names?").catch(
        () => false,
      );
      if (!agrees) return { data: { ...data, trusted: false }, note: "Not trusted.", failed: true };
    }
    trustConfig(project, config);
    return {
      data,
      text: [
        green("✓ "),
        "Trusted. ",
        dim("Unless it is untracked in a repository, each change needs trust again."),
      ],
    };
  },
} satisfies Command<[], { yes?: boolean }>;
