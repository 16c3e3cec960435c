import { ClickSmithError, type DaemonClient } from "@clicksmith/client";
import type { Run } from "@clicksmith/protocol";
import { isWorking, latestChecks } from "@clicksmith/protocol/lite";
import { type Command, UsageError } from "../../command.js";
import { connectToAct } from "../../daemon/connect.js";
import { PROMPT_HELP, readMessage } from "../../input/message.js";
import {
  KEPT_OPTIONS,
  type KeptOptions,
  MESSAGE_OPTIONS,
  type MessageOptions,
  toKept,
  wholeNumber,
} from "../../input/options.js";
import { pickRun, RUN_HELP } from "../../input/pick.js";
import { chosenOrPreviewed, previewLatest } from "../../input/previewed.js";
import { runTurn } from "../../live/run-turn.js";
import { nextSteps } from "../../views/run.js";

interface Options extends MessageOptions, KeptOptions {
  queue?: boolean;
  agent?: string;
  fromTurn?: number;
  withFailures?: boolean;
  includeUncommitted?: boolean;
}

export default {
  arguments: { "[run]": RUN_HELP, "[prompt]": PROMPT_HELP },
  options: {
    "--from-turn <n>": wholeNumber("Go back to this turn's result first"),
    ...KEPT_OPTIONS,
    "--agent <id>": "direct, for an exact edit; or any provider, if no model has answered yet",
    "--queue": "If a turn is at work, send this after it, and do not wait",
    "--with-failures": "Hand over the output of the checks that failed",
    "--include-uncommitted": "After an apply, start the new run from your files as they are",
    ...MESSAGE_OPTIONS,
  },
  examples: ['follow-up "A little darker"', 'follow-up 3fa9 "Fix this" --with-failures'],
  async run([first, second], options, terminal) {
    if (first === undefined)
      throw new UsageError("The prompt is missing. Say what the agent should do next.");
    const message = await readMessage(second ?? first, options);
    const { client } = await connectToAct(terminal);
    if (second === undefined && (await namesRun(client, first))) {
      throw new UsageError(`${first} is a run. Add what its agent should do next.`);
    }
    const before = await pickRun(client, second === undefined ? undefined : first);
    const quotes = options.withFailures ? failuresOf(before) : undefined;
    const { includeUncommitted } = options;
    const named = { ...toKept(options), turn: options.fromTurn };
    const { turn: fromTurn, ...kept } = isWorking(before.status)
      ? named
      : await chosenOrPreviewed(client, before, named, terminal);
    const request = {
      ...message,
      ...kept,
      fromTurn,
      includeUncommitted,
      quotes,
      agentId: options.agent,
    };
    if (options.queue && isWorking(before.status)) {
      const run = await client.followUp(before.runId, { ...request, whenBusy: "queue" });
      return { data: run, text: run.runId, note: nextSteps(run) };
    }
    const result = await runTurn(client, terminal, () => client.followUp(before.runId, request), options);
    await terminal.busy("Updating the preview", previewLatest(client, before.runId));
    return result;
  },
} satisfies Command<[string?, string?], Options>;

async function namesRun(client: DaemonClient, word: string): Promise<boolean> {
  return /^\w{2,64}$/.test(word) && (await client.listRuns({ prefix: word, limit: 1 })).runs.length > 0;
}

function failuresOf(run: Run): { title: string; text: string }[] {
  const failed = latestChecks(run).filter(({ status }) => status === "failed");
  if (failed.length === 0) {
    throw new ClickSmithError(
      "RUN_STATE",
      `No check of run ${run.runId} has failed. Leave out --with-failures.`,
    );
  }
  return failed.map(({ name, output = "" }) => ({
    title: `Failed check: ${name}`.slice(0, 200),
    text: output,
  }));
}
