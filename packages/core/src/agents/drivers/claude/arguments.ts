import type { DriverContext } from "../driver.js";
import type { ProjectOptions } from "./project.js";
import { EDIT_TOOLS, SHELL_TOOLS } from "./tools.js";

/** A run's result is taken when its turn ends, so nothing may work on after that, or anywhere but in its sandbox. */
const IN_A_RUN = {
  env: { CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1" },
  deny: ["CronCreate", "ScheduleWakeup", "Monitor", "Workflow", "EnterWorktree"],
};

/** Anyone on the machine can read these, so MCP servers, with their credentials, go over stdin instead. */
export function claudeArguments(
  context: DriverContext,
  modeId: string,
  project: ProjectOptions,
  env: Record<string, string>,
): string[] {
  const { provider, model, resumeId } = context;
  return [
    ...provider.args,
    `--permission-mode=${modeId}`,
    `--settings=${JSON.stringify({ ...project.settings, ...settingsOf(context, env) })}`,
    ...project.args,
    ...(model ? [`--model=${model}`] : []),
    ...(resumeId ? [`--resume=${resumeId}`] : []),
  ];
}

/** These rank above the user's and the project's settings, and an `ask` rule beats any `allow` rule or mode. */
function settingsOf({ sandbox, ownMcpServers }: DriverContext, overrides: Record<string, string>): object {
  const common = { useAutoModeDuringPlan: false };
  const allow = ownMcpServers.map((name) => `mcp__${name.replace(/[^\w-]/g, "_")}`);
  if (!sandbox) return { ...common, env: overrides, permissions: { allow } };
  const { deny } = IN_A_RUN;
  const env = { ...IN_A_RUN.env, ...overrides };
  // Its sandbox would fill the checkout with placeholder files, and ours already holds it.
  if (sandbox.confinement === "bubblewrap")
    return { ...common, env, permissions: { allow, deny }, sandbox: { enabled: false } };
  if (sandbox.confinement === "none")
    return { ...common, env, permissions: { allow, deny, ask: [...EDIT_TOOLS, ...SHELL_TOOLS] } };
  return {
    ...common,
    env,
    permissions: { allow, deny, ask: EDIT_TOOLS },
    sandbox: {
      enabled: true,
      failIfUnavailable: true,
      allowUnsandboxedCommands: false,
      autoAllowBashIfSandboxed: false,
      filesystem: { allowWrite: sandbox.commands?.writable },
    },
  };
}
