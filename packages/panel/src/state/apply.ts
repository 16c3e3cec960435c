import type { ClickSmithError, Input, Run } from "@clicksmith/protocol";
import { DIRECT } from "@clicksmith/protocol";
import { daemon } from "../daemon/connection.js";
import { attemptOnce, BUTTONS, type Remedy } from "./failure.js";
import { sendBack } from "./request.js";
import { loadRun } from "./runs.js";

type Overrides = Pick<Input<"revert">, "noVerify" | "trustHooks" | "toCurrentBranch">;

export function apply(run: Run, options: Omit<Input<"apply">, "runId">): Promise<void> {
  return attemptOnce(
    () =>
      daemon()
        .apply(run.runId, options)
        .finally(() => loadRun(run.runId)),
    (error) => [...redos(run, error), ...retries(error, (more) => apply(run, { ...options, ...more }))],
  );
}

export function revert(run: Run, options: Overrides = {}): Promise<void> {
  return attemptOnce(
    () =>
      daemon()
        .revert(run.runId, options)
        .then(() => loadRun(run.runId)),
    (error) => retries(error, (more) => revert(run, { ...options, ...more })),
  );
}

export function discard({ runId }: Run): Promise<void> {
  return attemptOnce(() =>
    daemon()
      .discard(runId)
      .then(() => loadRun(runId)),
  );
}

function redos(run: Run, { code, message }: ClickSmithError): Remedy[] {
  if (code !== "CONFLICT" && code !== "HOOK_FAILED") return [];
  if (run.agentId === DIRECT) return [{ label: "Discard, and mark it again", take: () => discard(run) }];
  const request =
    code === "CONFLICT" ? "Redo the change on top of my latest edits." : "Make the commit hooks pass.";
  return [
    {
      label: "Send to agent",
      take: () => sendBack(run, request, [{ title: "Why Apply was refused", text: message }]),
    },
  ];
}

function retries({ code, message }: ClickSmithError, retry: (more: Overrides) => Promise<void>): Remedy[] {
  const skipHooks = { label: BUTTONS["--no-verify"], take: () => retry({ noVerify: true }) };
  switch (code) {
    case "HOOK_FAILED":
      return [skipHooks];
    case "CONFLICT":
      // With what the hooks wrote, and not with the run.
      return message.includes("(--no-verify)") ? [skipHooks] : [];
    case "HOOKS_CHANGED":
      return [skipHooks, { label: BUTTONS["--trust-hooks"], take: () => retry({ trustHooks: true }) }];
    case "BRANCH_CHANGED":
      return [{ label: BUTTONS["--to-current-branch"], take: () => retry({ toCurrentBranch: true }) }];
    case "INDEX_LOCKED":
      return [{ label: "Try again", take: () => retry({}) }];
    default:
      return [];
  }
}
