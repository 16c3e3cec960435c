import { ensureToken, locateProject } from "@clicksmith/discovery";
import type { Command } from "../command.js";
import { requireOwner } from "../daemon/connect.js";

export default {
  examples: ["token"],
  async run() {
    requireOwner();
    const token = ensureToken(locateProject().userStateDir);
    return { data: { token }, text: token };
  },
} satisfies Command;
