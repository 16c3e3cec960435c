import type { Preview, Run } from "@clicksmith/protocol";
import { isOpen, isWorking, waitingUnder } from "@clicksmith/protocol/lite";
import type { Command } from "../../command.js";
import { connect } from "../../daemon/connect.js";
import { pickRun, RUN_HELP } from "../../input/pick.js";
import { age, fields, indent, list, oneLine, uncolored } from "../../terminal/layout.js";
import { bold, cyan, dim, join, lines, red, type Text } from "../../terminal/text.js";
import { howToAnswer } from "../../views/agent.js";
import { withFlags } from "../../views/failure.js";
import { sourceOf } from "../../views/imported.js";
import { marksOf } from "../../views/marks.js";
import { CONFINEMENT, checksOf, filesOf, nextSteps, shortCommit, statusOf } from "../../views/run.js";

export default {
  arguments: { "[run]": RUN_HELP },
  examples: ["show", "show 3fa9 --json"],
  async run([prefix], _, terminal) {
    const client = await connect(terminal);
    const run = await pickRun(client, prefix);
    const [plan, agents, { preview }, resume, marks] = await Promise.all([
      client.getPlan(run.runId),
      run.status === "running" ? client.listAgents() : [],
      client.getPreview(),
      client.getResumeCommand(run.runId),
      // The run outlives its session's file.
      client.getSession(run.sessionId).then(
        ({ elements }) => elements,
        () => [],
      ),
    ]);
    if (resume.command) await client.releaseAgent(run.runId);
    const waiting = waitingUnder(agents, run.conversationId);
    const shown = preview?.runId === run.runId ? preview : null;
    const hasQueue = run.queued !== undefined && (isOpen(run.status) || isWorking(run.status));
    const steps = nextSteps(run);
    return {
      data: { ...run, plan, waiting, preview: shown, resumeCommand: resume.command },
      text: join(
        [
          factsOf(run),
          !run.imported && section("Prompt", run.prompt),
          marksOf(marks),
          run.turns.length > 1 &&
            lines(
              bold("Turns"),
              list(run.turns, ({ turn, prompt }) => [dim(`${turn} `), oneLine(prompt)]),
            ),
          hasQueue &&
            lines(
              bold("Queued"),
              list(run.queued ?? [], ({ prompt }) => oneLine(prompt)),
            ),
          section("Plan", uncolored(plan)),
          filesOf(run),
          checksOf(run),
          resume.command !== undefined &&
            lines(
              [
                bold("Continue in your terminal"),
                dim(resume.isInSandbox ? " (in the sandbox)" : " (on your own files)"),
              ],
              ["  ", cyan(resume.command)],
            ),
          shown !== null && previewOf(shown),
          run.error !== undefined &&
            lines(
              [red("✗ "), withFlags(run.error)],
              list(run.conflicts ?? [], (file) => file),
            ),
          ...waiting.map(howToAnswer),
        ],
        "\n\n",
      ),
      note: steps && ["\n", steps],
    };
  },
} satisfies Command<[string?]>;

function factsOf(run: Run): Text {
  const { appliedCommit, revertCommit } = run.revert ?? {};
  const hasSandbox = !["applied", "reverted", "discarded"].includes(run.status);
  return fields({
    Run: [bold(run.runId), "  ", statusOf(run)],
    Imported: sourceOf(run),
    Agent: run.agentId !== "" && [run.agentId, dim(` (${run.conversationId}, turn ${run.turn})`)],
    Variant: run.label,
    Started: age(run.createdAt),
    Base: [
      shortCommit(run.baseCommit),
      run.baseBranch !== null && ` on ${run.baseBranch}`,
      run.includeUncommitted && ", with uncommitted changes",
    ],
    Sandbox: hasSandbox && [run.sandbox.path, dim(` (${run.sandbox.isolation})`)],
    Confinement: CONFINEMENT[run.confinement],
    Message: run.message && oneLine(run.message),
    Commit: appliedCommit && shortCommit(appliedCommit),
    "Reverted by": revertCommit && shortCommit(revertCommit),
  });
}

function previewOf({ turn, errors }: Preview): Text {
  return lines(
    [bold("Preview"), dim(` of turn ${turn} is on`)],
    list(errors, ({ kind, message, file, line }) => [
      red(`✗ ${kind} error`),
      file && [" in ", file, line !== undefined && `:${line}`],
      ["\n", indent(uncolored(message), "    ")],
    ]),
  );
}

function section(heading: string, text: string): Text {
  return text.trim() !== "" && lines(bold(heading), indent(text));
}
