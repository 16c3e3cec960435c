import type { Command } from "../../command.js";
import { connectToAct } from "../../daemon/connect.js";
import { AGENT_HELP, pickAgent } from "../../input/pick.js";
import { attachHint } from "../../views/agent.js";

export default {
  arguments: { "<agent>": AGENT_HELP },
  examples: ["agent resume 7c1e"],
  async run([prefix], _, terminal) {
    const { client } = await connectToAct(terminal);
    const { persistence } = await pickAgent(client, prefix);
    const agent = await terminal.busy("Resuming", client.resumeAgent(persistence));
    return { data: agent, text: agent.id, note: attachHint(agent.id) };
  },
} satisfies Command<[string]>;
