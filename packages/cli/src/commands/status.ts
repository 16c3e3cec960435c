import { locateProject } from "@clicksmith/discovery";
import { isOpen, isWorking, waitingIn } from "@clicksmith/protocol/lite";
import type { Command } from "../command.js";
import { findDaemon } from "../daemon/connect.js";
import { logFile } from "../daemon/log-file.js";
import { count, fields } from "../terminal/layout.js";
import { cyan, dim, green, lines, yellow } from "../terminal/text.js";
import { VERSION } from "../version.js";
import { howToAnswer } from "../views/agent.js";
import { CONFINEMENT } from "../views/run.js";

export default {
  examples: ["status"],
  async run() {
    const project = locateProject();
    const client = await findDaemon();
    if (!client) {
      return {
        data: { running: false, repoRoot: project.repoRoot },
        text: fields({
          Daemon: ["not running", dim(" (a command that needs it starts it)")],
          Project: project.root,
        }),
      };
    }

    const [health, { runs }, agents] = await Promise.all([
      client.health(),
      client.listRuns({ limit: 1000 }),
      client.listAgents(),
    ]);
    const working = runs.filter(({ status }) => isWorking(status)).length;
    const open = runs.filter(({ status }) => isOpen(status)).length;
    const waiting = waitingIn(agents);
    const log = logFile(project);
    return {
      data: {
        running: true,
        url: client.url,
        ...health,
        runs: { working, open },
        agents: agents.length,
        waiting,
        log,
      },
      text: lines(
        fields({
          Daemon: [
            green("running"),
            " at ",
            cyan(client.url),
            dim(` (version ${health.version}, process ${health.pid})`),
          ],
          Project: project.root,
          Confinement: health.confinement && CONFINEMENT[health.confinement],
          Runs: `${working} at work, ${open} to review`,
          Marks: count(health.activeSessions ?? 0, "open session"),
          Agents: `${agents.length} open`,
          Log: log,
        }),
        ...waiting.map((each) => ["\n", howToAnswer(each)]),
      ),
      note:
        health.version !== VERSION &&
        yellow(`This command is version ${VERSION}. \`clicksmith stop\` lets the daemon follow.`),
    };
  },
} satisfies Command;
