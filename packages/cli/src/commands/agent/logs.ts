import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { AGENT_OR_NEWEST_HELP, pickAgent } from "../../input/pick.js";
import { AgentHistory } from "../../live/agent-history.js";

export default {
  arguments: { "[agent]": AGENT_OR_NEWEST_HELP },
  options: { "-f, --follow": "Go on until the agent is idle" },
  examples: ["agent logs 7c1e", "agent logs -f --json"],
  async run([prefix], { follow }, terminal) {
    const client = await connect(terminal);
    const history = new AgentHistory(client, terminal, (await pickAgent(client, prefix)).id);
    await (follow ? history.follow() : history.printPast());
    return undefined;
  },
} satisfies Command<[string?], { follow?: boolean }>;
