import schema from "@clicksmith/protocol/agents.config.schema.json" with { type: "json" };
import type { Command } from "../command.js";

export default {
  examples: ["schema > .clicksmith/agents.config.schema.json"],
  run: async () => ({ data: schema, text: JSON.stringify(schema, null, 2) }),
} satisfies Command;
