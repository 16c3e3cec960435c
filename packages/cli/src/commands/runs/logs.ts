import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { pickRun, RUN_HELP } from "../../input/pick.js";
import { watch } from "../../live/watch.js";
import { uncolored } from "../../terminal/layout.js";

export default {
  arguments: { "[run]": RUN_HELP },
  options: { "-f, --follow": "Go on until the turn ends" },
  examples: ["logs", "logs -f 3fa9"],
  async run([prefix], { follow }, terminal) {
    const client = await connect(terminal);
    const { runId, conversationId } = await pickRun(client, prefix);
    if (!follow && !terminal.json) {
      const decoder = new TextDecoder();
      for await (const chunk of client.stream("getLog", { runId })) {
        terminal.write("stdout", uncolored(decoder.decode(chunk, { stream: true })));
        await terminal.drained();
      }
      return undefined;
    }

    await watch(client, terminal, {
      agents: conversationId,
      from: { after: { [runId]: 0 } },
      onEvent(event) {
        if (!("runId" in event) || event.runId !== runId) return;
        if (terminal.json) terminal.print({ data: event });
        else if (event.type === "agent-log") terminal.write("stdout", uncolored(event.chunk));
      },
      until: async () => follow && client.waitForRun(runId, Number.POSITIVE_INFINITY),
    });
    return undefined;
  },
} satisfies Command<[string?], { follow?: boolean }>;
