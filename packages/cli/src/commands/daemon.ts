import type { Command } from "../command.js";
import { requireOwner } from "../daemon/connect.js";
import { serve } from "../daemon/serve.js";
import { PORT_OPTION } from "../input/options.js";
import { cyan, dim } from "../terminal/text.js";

export default {
  options: PORT_OPTION,
  examples: ["daemon", "daemon --port 9000"],
  async run(_, { port }, terminal) {
    requireOwner();
    await serve({ port }, ({ url, config }) =>
      terminal.print({
        data: { url, port: Number(new URL(url).port), pid: process.pid, repoRoot: config.repoRoot },
        text: ["The daemon for ", config.root, " listens at ", cyan(url)],
        note: dim("Ctrl-C stops it."),
      }),
    );
    return undefined;
  },
} satisfies Command<[], { port?: number }>;
