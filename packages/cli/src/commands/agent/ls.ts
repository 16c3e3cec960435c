import { waitingIn } from "@clicksmith/protocol/lite";
import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { age, oneLine, table } from "../../terminal/layout.js";
import { dim, lines } from "../../terminal/text.js";
import { howToAnswer, statusOf } from "../../views/agent.js";

export default {
  options: { "-a, --all": "Also list the closed agents, which can be resumed" },
  examples: ["agent ls", "agent ls --all"],
  async run(_, { all }, terminal) {
    const client = await connect(terminal);
    const [agents, stored] = await Promise.all([
      client.listAgents(),
      all ? client.listPersistedAgents() : [],
    ]);
    const open = new Set(agents.map(({ id }) => id));
    const closed = stored.filter(({ id }) => !open.has(id));
    const data = { agents, ...(all && { closed }) };
    const rows = [
      ...agents.map((agent) => [
        agent.id,
        statusOf(agent),
        agent.provider,
        age(agent.updatedAt),
        [
          agent.runId && dim(`run ${agent.runId} `),
          agent.parentAgentId && dim(`child of ${agent.parentAgentId} `),
          oneLine(agent.title ?? "", 48),
        ],
      ]),
      ...closed.map(({ id, provider, lastActivityAt, title }) => [
        id,
        dim("closed"),
        provider,
        age(lastActivityAt),
        oneLine(title ?? "", 48),
      ]),
    ];
    if (rows.length === 0) return { data, note: "No agents. Start one with `clicksmith agent run`." };
    const requests = waitingIn(agents).map((each) => ["\n", howToAnswer(each)]);
    return {
      data,
      text: table(rows, ["agent", "status", "provider", "active", "title"]),
      note: requests.length > 0 && lines(...requests),
    };
  },
} satisfies Command<[], { all?: boolean }>;
