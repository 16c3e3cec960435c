import type { Command } from "../command.js";
import { findDaemon } from "../daemon/connect.js";
import { stopDaemon } from "../daemon/stop.js";

export default {
  examples: ["stop"],
  async run(_, __, terminal) {
    const client = await findDaemon();
    if (!client) return { data: { stopped: false }, text: "No daemon runs for this project." };
    await terminal.busy("Stopping the daemon", stopDaemon(client));
    return { data: { stopped: true }, text: "Stopped the daemon." };
  },
} satisfies Command;
