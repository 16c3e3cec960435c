import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { AGENT_OR_NEWEST_HELP, pickAgent } from "../../input/pick.js";
import { AgentHistory } from "../../live/agent-history.js";
import { askWords } from "../../terminal/prompts.js";

export default {
  arguments: { "[agent]": AGENT_OR_NEWEST_HELP },
  examples: ["agent attach", "agent attach 7c1e"],
  async run([prefix], _, terminal) {
    const client = await connect(terminal);
    const { id } = await pickAgent(client, prefix);
    const history = new AgentHistory(client, terminal, id);
    for (;;) {
      const { runId, status } = await history.follow();
      // A run's agent is spoken to through follow-ups.
      if (!terminal.isInteractive || runId || status === "closed") return undefined;
      terminal.note("");
      const words = await terminal
        .exclusively(() => askWords("Your message, or Enter to leave"))
        .catch(() => "");
      if (!words) return undefined;
      await client.sendMessage(id, words);
    }
  },
} satisfies Command<[string?]>;
