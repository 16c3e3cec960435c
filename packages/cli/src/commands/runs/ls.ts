import type { Run } from "@clicksmith/protocol";
import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { wholeNumber } from "../../input/options.js";
import { age, oneLine, table } from "../../terminal/layout.js";
import { dim, type Text } from "../../terminal/text.js";
import { statusOf } from "../../views/run.js";

const DEFAULT_LIMIT = 20;
const PAGE = 1000;

export default {
  options: {
    "-n, --limit <n>": wholeNumber(`How many to list (default: ${DEFAULT_LIMIT})`),
    "-a, --all": { help: "List every run", conflicts: ["limit"] },
  },
  examples: ["ls", "ls --all --json"],
  async run(_, { all, limit = all ? Number.POSITIVE_INFINITY : DEFAULT_LIMIT }, terminal) {
    const client = await connect(terminal);
    const runs: Run[] = [];
    let nextCursor: string | undefined;
    do {
      const page = await client.listRuns({ cursor: nextCursor, limit: Math.min(PAGE, limit - runs.length) });
      runs.push(...page.runs);
      nextCursor = page.nextCursor;
    } while (nextCursor && runs.length < limit);

    const data = { runs, nextCursor };
    if (runs.length === 0)
      return { data, note: "No runs yet. Start one with `clicksmith dev` or `clicksmith run`." };
    return {
      data,
      text: table(runs.map(toRow), ["run", "status", "agent", "files", "started", "prompt"]),
      note: nextCursor && dim("There are older runs: add --all."),
    };
  },
} satisfies Command<[], { limit?: number; all?: boolean }>;

function toRow(run: Run): Text[] {
  return [
    run.runId,
    statusOf(run),
    run.agentId || dim("-"),
    String(run.files.length),
    age(run.createdAt),
    oneLine(run.label ? `${run.label}: ${run.prompt}` : run.prompt, 48),
  ];
}
