import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { wholeNumber } from "../../input/options.js";
import { AGENT_OR_NEWEST_HELP, pickAgent } from "../../input/pick.js";
import { leave, watch } from "../../live/watch.js";
import { red } from "../../terminal/text.js";
import { howToAnswer, statusOf } from "../../views/agent.js";

export default {
  arguments: { "[agent]": AGENT_OR_NEWEST_HELP },
  options: {
    "--until <what>": { help: "What to wait for; idle by default", choices: ["idle", "permission"] },
    "--timeout <seconds>": wholeNumber("Fail after this long"),
  },
  examples: ["agent wait 7c1e --timeout 300", "agent wait 7c1e --until permission --json"],
  async run([prefix], { until, timeout = Number.POSITIVE_INFINITY }, terminal) {
    const client = await connect(terminal);
    const { id: agentId } = await pickAgent(client, prefix);
    if (until === "permission") {
      process.once("SIGINT", () => leave(terminal));
      const request = await terminal.busy("Working", client.waitForPermission(agentId, timeout * 1000));
      return { data: { agentId, request }, text: howToAnswer({ agentId, request }) };
    }

    const agent = await watch(client, terminal, {
      agents: agentId,
      until: () => client.waitForAgentIdle(agentId, timeout * 1000),
    });
    const failed = agent.status === "error";
    return { data: agent, text: statusOf(agent), note: failed && [red("✗ "), agent.lastError], failed };
  },
} satisfies Command<[string?], { until?: "idle" | "permission"; timeout?: number }>;
