import { type CheckResult, messageOf, type ProjectConfig } from "@clicksmith/protocol";
import type { Context } from "../context.js";
import { runToEnd } from "../process/run-to-end.js";
import { shellCommand } from "../process/shell.js";
import type { Sandbox } from "../sandbox/types.js";

export interface ChecksRequest {
  sandbox: Pick<Sandbox, "jail">;
  turn: number;
  checks: ProjectConfig["checks"];
  signal: AbortSignal;
  report(result: CheckResult): void;
}

const CHECK_MINUTES = 30;

/**
 * Runs the project's checks in a sandbox, one after another, since a later one may need what an earlier one built.
 * After an abort it settles once the running check is gone. The rest are neither started nor reported.
 */
export async function runChecks(context: Pick<Context, "launcher">, request: ChecksRequest): Promise<void> {
  const { checks = [], turn, signal } = request;
  const named = Array.isArray(checks) ? new Map(checks.map((line) => [line, line])) : Object.entries(checks);
  for (const [name, line] of named) {
    if (signal.aborted) return;
    request.report({ name, turn, status: "running" });
    request.report({ name, turn, ...(await runCheck(context, line, request)) });
  }
}

async function runCheck(
  context: Pick<Context, "launcher">,
  line: string,
  { sandbox: { jail }, signal }: ChecksRequest,
): Promise<Pick<CheckResult, "status" | "output">> {
  try {
    // `CI` keeps test runners out of their watch mode.
    const options = { ...shellCommand(line), cwd: jail.root, jail, env: { CI: "1", NO_COLOR: "1" } };
    const { exitCode, output, timedOut } = await runToEnd(context, options, {
      signal,
      minutes: CHECK_MINUTES,
    });
    if (signal.aborted) return { status: "canceled", output };
    if (timedOut)
      return { status: "failed", output: `${output}\n\nIt did not end within ${CHECK_MINUTES} minutes.` };
    return { status: exitCode === 0 ? "passed" : "failed", output };
  } catch (error) {
    return { status: "failed", output: messageOf(error) };
  }
}
