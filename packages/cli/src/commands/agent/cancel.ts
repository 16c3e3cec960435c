import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { AGENT_OR_NEWEST_HELP, pickAgent } from "../../input/pick.js";
import { statusOf } from "../../views/agent.js";

export default {
  arguments: { "[agent]": AGENT_OR_NEWEST_HELP },
  examples: ["agent cancel 7c1e"],
  async run([prefix], _, terminal) {
    const client = await connect(terminal);
    const { id: agentId } = await pickAgent(client, prefix);
    const agent = await terminal.busy("Canceling", client.call("cancelAgent", { agentId }));
    return { data: agent, text: [`Agent ${agentId} is `, statusOf(agent), "."] };
  },
} satisfies Command<[string?]>;
