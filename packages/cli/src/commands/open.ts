import type { Command } from "../command.js";
import { connectToAct } from "../daemon/connect.js";
import { parseUrl } from "../input/options.js";
import { openBrowser } from "../terminal/browser.js";
import { cyan, dim } from "../terminal/text.js";

export default {
  arguments: { "[url]": "Go on to this app, and let it show the panel (default: the dashboard)" },
  options: { "--no-open": "Only print the link" },
  examples: ["open", "open --no-open", "open http://localhost:5173"],
  async run([url], { open }, terminal) {
    const appUrl = url === undefined ? undefined : parseUrl(url).href;
    const { client } = await connectToAct(terminal);
    const link = await client.createPairingCode({ appUrl });
    if (open) await openBrowser(link.url);
    return {
      data: link,
      text: cyan(link.url),
      note: dim("The link pairs one browser or extension, and works for 60 seconds."),
    };
  },
} satisfies Command<[string?], { open: boolean }>;
