import type { Command } from "../command.js";
import { connect } from "../daemon/connect.js";
import { openBrowser } from "../terminal/browser.js";
import { cyan, dim } from "../terminal/text.js";

export default {
  options: { "--no-open": "Only print the link" },
  examples: ["open", "open --no-open"],
  async run(_, { open }, terminal) {
    const client = await connect(terminal);
    const link = await client.createPairingCode();
    if (open) await openBrowser(link.url);
    return {
      data: link,
      text: cyan(link.url),
      note: dim("The link pairs one browser or extension, and works for 60 seconds."),
    };
  },
} satisfies Command<[], { open: boolean }>;
