import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { AGENT_HELP, pickAgent } from "../../input/pick.js";
import { dim } from "../../terminal/text.js";

export default {
  arguments: { "<agent>": AGENT_HELP },
  options: { "--purge": "Also delete its history, so that it cannot be resumed" },
  examples: ["agent rm 7c1e", "agent rm 7c1e --purge"],
  async run([prefix], { purge = false }, terminal) {
    const client = await connect(terminal);
    const { id } = await pickAgent(client, prefix);
    await terminal.busy("Closing the agent", client.deleteAgent(id, { purge }));
    return {
      data: { agentId: id, purged: purge },
      text: `${purge ? "Deleted" : "Closed"} agent ${id}.`,
      note: !purge && dim(`\`clicksmith agent resume ${id}\` opens it again.`),
    };
  },
} satisfies Command<[string], { purge?: boolean }>;
