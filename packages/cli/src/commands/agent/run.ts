import path from "node:path";
import { ClickSmithError, type DaemonClient } from "@clicksmith/client";
import type { Command } from "../../command.js";
import { connectToAct } from "../../daemon/connect.js";
import { PROMPT_HELP, readMessage } from "../../input/message.js";
import {
  MESSAGE_OPTIONS,
  type MessageOptions,
  PROVIDER_OPTIONS,
  type ProviderOptions,
} from "../../input/options.js";
import { sendAndFollow } from "../../live/agent-turn.js";
import { oneLine } from "../../terminal/layout.js";
import { bold, dim } from "../../terminal/text.js";

interface Options extends ProviderOptions, MessageOptions {
  cwd?: string;
  title?: string;
}

export default {
  arguments: { "<prompt>": PROMPT_HELP },
  options: {
    ...PROVIDER_OPTIONS,
    "--cwd <folder>": "Where it works (default: this folder)",
    "--title <text>": "Its name in lists (default: the start of the prompt)",
    ...MESSAGE_OPTIONS,
  },
  examples: [
    'agent run "Why is the build slow?"',
    'agent run "Review src/" --agent codex --mode read-only --detach',
  ],
  async run([words], options, terminal) {
    const { prompt, images } = await readMessage(words, options);
    const { client } = await connectToAct(terminal);
    const provider = options.agent ?? (await defaultProvider(client));
    const creation = client.createAgent({
      provider,
      cwd: path.resolve(options.cwd ?? "."),
      title: options.title ?? oneLine(prompt, 60),
      model: options.model,
      modeId: options.mode,
    });
    const { id } = await terminal.busy(`Starting ${provider}`, creation);
    if (!options.detach) terminal.note([bold(`Agent ${id}`), dim(` · ${provider}`)]);
    return sendAndFollow(client, terminal, { agentId: id, text: prompt, images }, options);
  },
} satisfies Command<[string], Options>;

async function defaultProvider(client: DaemonClient): Promise<string> {
  const { providers } = await client.listProviders();
  const chosen = providers.find((provider) => provider.default);
  if (chosen) return chosen.id;
  const ways = providers.flatMap(({ install }) => (install ? [`\n  ${install}`] : []));
  throw new ClickSmithError(
    "NO_AGENT",
    `No coding agent is installed. Pass --agent, or install one:${ways.join("")}`,
  );
}
