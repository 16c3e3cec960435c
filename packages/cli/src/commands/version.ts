import type { Command } from "../command.js";
import { VERSION } from "../version.js";

export default {
  examples: ["version"],
  run: async () => ({ data: { version: VERSION }, text: VERSION }),
} satisfies Command;
