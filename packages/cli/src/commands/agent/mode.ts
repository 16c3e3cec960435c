import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { AGENT_HELP, pickAgent } from "../../input/pick.js";
import { table } from "../../terminal/layout.js";
import { dim, green } from "../../terminal/text.js";

export default {
  arguments: { "<agent>": AGENT_HELP, "[mode]": "The mode to set (default: list the modes)" },
  examples: ["agent mode 7c1e", "agent mode 7c1e acceptEdits"],
  async run([prefix, modeId], _, terminal) {
    const client = await connect(terminal);
    const { id: agentId } = await pickAgent(client, prefix);
    const agent = await (modeId === undefined
      ? client.getAgent(agentId)
      : client.call("setAgentMode", { agentId, modeId }));
    if (agent.availableModes.length === 0)
      return { data: agent, note: `Provider ${agent.provider} has no modes.` };
    const rows = agent.availableModes.map(({ id, label }) => [
      id === agent.currentModeId ? green("* ", id) : `  ${id}`,
      dim(label),
    ]);
    return { data: agent, text: table(rows) };
  },
} satisfies Command<[string, string?]>;
