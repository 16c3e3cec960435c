import type { Command } from "../../command.js";
import { connectToAct } from "../../daemon/connect.js";
import { PROMPT_HELP, readMessage } from "../../input/message.js";
import { MESSAGE_OPTIONS, type MessageOptions } from "../../input/options.js";
import { AGENT_HELP, pickAgent } from "../../input/pick.js";
import { sendAndFollow } from "../../live/agent-turn.js";

export default {
  arguments: { "<agent>": AGENT_HELP, "<prompt>": PROMPT_HELP },
  options: { "--interrupt": "End the turn at work, and do not queue behind it", ...MESSAGE_OPTIONS },
  examples: ['agent send 7c1e "Now add a test"'],
  async run([prefix, words], options, terminal) {
    const { prompt, images } = await readMessage(words, options);
    const { client } = await connectToAct(terminal);
    const { id } = await pickAgent(client, prefix);
    const whenBusy = options.interrupt ? "interrupt" : "queue";
    return sendAndFollow(client, terminal, { agentId: id, text: prompt, images, whenBusy }, options);
  },
} satisfies Command<[string, string], MessageOptions & { interrupt?: boolean }>;
