import type { Input, Isolation } from "@clicksmith/protocol";
import { LIMITS } from "@clicksmith/protocol/lite";
import type { Command } from "../../command.js";
import { connectToAct } from "../../daemon/connect.js";
import { AT_OPTION, markAt, NO_APP } from "../../input/mark-at.js";
import { PROMPT_HELP, readMessage } from "../../input/message.js";
import {
  MESSAGE_OPTIONS,
  type MessageOptions,
  PROVIDER_OPTIONS,
  type ProviderOptions,
  wholeNumber,
} from "../../input/options.js";
import { runTurn } from "../../live/run-turn.js";
import { runVariants } from "../../live/run-variants.js";

interface Options extends ProviderOptions, MessageOptions {
  at?: string[];
  includeUncommitted?: boolean;
  base?: string;
  isolation?: Isolation;
  apply?: boolean;
  variants?: number;
}

export default {
  arguments: { "<prompt>": PROMPT_HELP },
  options: {
    ...AT_OPTION,
    ...PROVIDER_OPTIONS,
    "--include-uncommitted": "Start from your files as they are, not from HEAD",
    "--base <ref>": { help: "Start from this commit", conflicts: ["includeUncommitted"] },
    "--isolation <kind>": {
      help: "Where the agent works; a worktree by default",
      choices: ["worktree", "branch", "inplace"] satisfies Isolation[],
    },
    "--apply": "Apply the result with no review",
    "--variants <n>": {
      ...wholeNumber("Try it this many ways at once, at as many times the cost", 2, LIMITS.variants),
      conflicts: ["apply"],
    },
    ...MESSAGE_OPTIONS,
  },
  examples: [
    'run "Make #1 the primary button" --at src/App.jsx:38',
    'run "Make #1 stand out" --at src/App.jsx:38 --variants 3',
    'run "text #1 Start free trial" --at src/App.jsx:38 --agent direct --apply',
  ],
  async run([words], options, terminal) {
    const elements = options.at?.map(markAt);
    const message = await readMessage(words, options);
    const { client } = await connectToAct(terminal);
    const request: Input<"run"> = {
      ...message,
      ...(elements && { app: NO_APP, elements }),
      execution: {
        agentId: options.agent,
        model: options.model,
        modeId: options.mode,
        isolation: options.isolation,
        baseRef: options.base,
        includeUncommitted: options.includeUncommitted,
        ...(options.apply && { mode: "edit", autoApply: true }),
      },
    };
    const { variants, detach } = options;
    if (variants) return runVariants(client, terminal, request, { variants, detach });
    return runTurn(client, terminal, async () => client.getRun((await client.run(request)).runId), options);
  },
} satisfies Command<[string], Options>;
