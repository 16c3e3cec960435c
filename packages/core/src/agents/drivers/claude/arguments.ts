import type { DriverContext } from "../driver.js";
import { EDIT_TOOLS, SHELL_TOOLS } from "./tools.js";

/** On Linux, Claude's sandbox is bubblewrap too, so it is missing wherever ours is. Windows has none. */
export function hasVendorSandbox(): boolean {
  return process.platform === "darwin";
}

/** Anyone on the machine can read these, so MCP servers, with their credentials, go over stdin instead. */
export function claudeArguments(context: DriverContext, modeId: string): string[] {
  const { provider, model, resumeId } = context;
  return [
    ...provider.args,
    `--permission-mode=${modeId}`,
    `--settings=${JSON.stringify(settingsOf(context))}`,
    ...(model ? [`--model=${model}`] : []),
    ...(resumeId ? [`--resume=${resumeId}`] : []),
  ];
}

/** These rank above the user's and the project's settings, and an `ask` rule beats any `allow` rule or mode. */
function settingsOf({ sandbox, ownMcpServers }: DriverContext): object {
  const common = { useAutoModeDuringPlan: false };
  const allow = ownMcpServers.map((name) => `mcp__${name}`);
  if (!sandbox) return { ...common, permissions: { allow } };
  // Its sandbox would fill the checkout with placeholder files, and ours already holds it.
  if (sandbox.confined) return { ...common, permissions: { allow }, sandbox: { enabled: false } };
  if (!hasVendorSandbox()) return { ...common, permissions: { allow, ask: [...EDIT_TOOLS, ...SHELL_TOOLS] } };
  return {
    ...common,
    permissions: { allow, ask: EDIT_TOOLS },
    sandbox: {
      enabled: true,
      failIfUnavailable: true,
      allowUnsandboxedCommands: false,
      autoAllowBashIfSandboxed: false,
    },
  };
}
