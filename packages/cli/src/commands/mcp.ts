import { once } from "node:events";
import { serveMcp } from "@clicksmith/daemon/mcp";
import type { Command } from "../command.js";

export default {
  examples: ["mcp"],
  async run(_, __, terminal) {
    if (process.stdin.isTTY) {
      terminal.note(
        "This is a server for a coding agent to start. For one: claude mcp add clicksmith -- clicksmith mcp",
      );
    }
    await serveMcp();
    // By then stdin has ended and the last answer is written.
    await once(process, "beforeExit");
    return undefined;
  },
} satisfies Command;
