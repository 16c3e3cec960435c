import { readConfigFile, readSettings, resolveDaemonConfig } from "@clicksmith/daemon/project";
import { ClickSmithError } from "@clicksmith/protocol/lite";
import type { Command } from "../command.js";
import { checkAgents } from "../doctor/agents.js";
import { checkBrowser } from "../doctor/browser.js";
import { checkConfinement } from "../doctor/confinement.js";
import type { Finding } from "../doctor/finding.js";
import { checkFramework } from "../doctor/framework.js";
import { checkGit, checkNode, checkPort } from "../doctor/machine.js";
import { readPackages } from "../doctor/packages.js";
import { checkRepository } from "../doctor/repository.js";
import { count, table } from "../terminal/layout.js";
import { cyan, dim, green, lines, red, type Text, yellow } from "../terminal/text.js";

const MARK = { ok: green("✓"), absent: dim("-"), warning: yellow("!"), failed: red("✗") };

export default {
  examples: ["doctor"],
  async run(_, __, terminal) {
    const checks = await terminal.busy("Checking", examine());
    const failures = checks.filter(({ status }) => status === "failed").length;
    return {
      data: { ok: failures === 0, checks },
      text: lines(
        table(checks.flatMap(toRows)),
        "",
        failures > 0 ? red(`${count(failures, "problem")} to fix.`) : green("Ready."),
      ),
      failed: failures > 0,
    };
  },
} satisfies Command;

async function examine(): Promise<Finding[]> {
  const config = await resolveDaemonConfig();
  const [git, repository, confinement, port, packages, settings] = await Promise.all([
    checkGit(config),
    checkRepository(config),
    checkConfinement(config),
    checkPort(),
    readPackages(config),
    readSettings().catch((error: unknown) =>
      error instanceof ClickSmithError ? error : Promise.reject(error),
    ),
  ]);
  const general = [
    checkNode(),
    git,
    repository,
    confinement,
    port,
    checkFramework(packages),
    checkBrowser(config.env),
  ];
  if (settings instanceof ClickSmithError) {
    return [
      ...general,
      {
        name: "Config",
        status: "failed",
        detail: "cannot be used, so no agent was checked",
        fix: settings.message,
      },
    ];
  }
  return [
    ...general,
    { name: "Config", status: "ok", detail: readConfigFile(config)?.file ?? "none, so the defaults hold" },
    ...(await checkAgents(settings, config)),
  ];
}

function toRows({ name, status, detail, fix }: Finding): Text[][] {
  const advice = fix?.split("\n").map((line) => ["", cyan(line)]) ?? [];
  return [[[MARK[status], " ", name], status === "absent" ? dim(detail) : detail], ...advice];
}
