// Apply, Revert and Discard. A refusal is read from the run, and each of its buttons reads the form when it is
// pressed, so neither can be out of date.
import {
  DIRECT,
  type Input,
  messageOf,
  type RemedyId,
  type Run,
  remediesOfCode,
  suggestBranch,
} from "@clicksmith/protocol";
import { daemon } from "../daemon/connection.js";
import { attemptOnce, BUTTONS, type Failure, type Remedy, withButtons } from "./failure.js";
import { keptOf } from "./kept.js";
import { shownResult } from "./preview.js";
import { sendBack } from "./request.js";
import { loadRun, runsById } from "./runs.js";
import { type ApplyAs, applyAs } from "./settings.js";
import { stored } from "./stored.js";

type Overrides = Pick<Input<"apply">, "noVerify" | "trustHooks" | "toCurrentBranch" | "commit">;

/** The remedies that repeat the request with an option added. */
const RETRIES: Partial<Record<string, { label: string; add: Overrides }>> = {
  "files-only": { label: BUTTONS["--no-commit"], add: { commit: false } },
  "skip-hooks": { label: BUTTONS["--no-verify"], add: { noVerify: true } },
  "trust-hooks": { label: BUTTONS["--trust-hooks"], add: { trustHooks: true } },
  "to-current-branch": { label: BUTTONS["--to-current-branch"], add: { toCurrentBranch: true } },
  retry: { label: "Try again", add: {} },
} satisfies Partial<Record<RemedyId, unknown>>;

/** The commit messages that the user wrote, by run. */
const messages = stored<Record<string, string>>("commitMessages", "tab", {});
const branchNames = stored<Record<string, string>>("branchNames", "tab", {});
/** What the user has allowed since they last pressed Apply. It holds for that turn's result only. */
const granted = stored<{ runId: string; turn?: number; overrides: Overrides } | undefined>(
  "granted",
  "tab",
  undefined,
);

export function applyModeOf(run: Run): ApplyAs {
  return applyAs.value ?? (run.includeUncommitted ? "files" : "commit");
}

/** The agent's message is for the whole change. For a part, the daemon makes one from the kept files. */
export function commitMessageOf(run: Run): string {
  const result = shownResult(run);
  return messages.value[run.runId] ?? (keptOf(run, result?.turn) ? undefined : result?.message) ?? "";
}

export function setCommitMessage({ runId }: Run, message: string): void {
  messages.value = { ...messages.value, [runId]: message };
}

export function branchNameOf(run: Run): string {
  return (
    branchNames.value[run.runId] ?? suggestBranch(commitMessageOf(run) || (shownResult(run)?.message ?? ""))
  );
}

export function setBranchName({ runId }: Run, name: string): void {
  branchNames.value = { ...branchNames.value, [runId]: name };
}

export function apply(run: Run, overrides: Overrides = {}): Promise<void> {
  const { runId } = run;
  return attemptOnce(async () => {
    const turn = shownResult(run)?.turn;
    const { commit = applyModeOf(run) !== "files", ...allowed } = overrides;
    const branch = commit && applyModeOf(run) === "branch" ? branchNameOf(run).trim() : undefined;
    const kept = keptOf(run, turn);
    const message = (commit && commitMessageOf(run).trim()) || undefined;
    // The daemon would fall back on the agent's message, which the user has deleted.
    if (commit && !message && !kept) throw new Error("Write a commit message, or choose “Files only”.");
    granted.value = { runId, turn, overrides: allowed };
    try {
      await daemon()
        .apply(runId, { ...allowed, ...kept, turn, commit, branch, message })
        .finally(() => loadRun(runId));
      // The next change belongs on the branch that is now checked out.
      if (branch !== undefined) applyAs.value = "commit";
    } catch (error) {
      if (runsById.value.get(runId)?.error !== messageOf(error)) throw error;
    }
  });
}

/** Why the run's last Apply was refused, with its ways out. */
export function refusalOf(run: Run): Failure | undefined {
  const { runId, status, error, errorCode = "", conflicts } = run;
  if (status !== "apply-error" || !error) return undefined;
  const ids = run.remedies ?? remediesOfCode(errorCode) ?? [];
  const retry = (more: Overrides): Promise<void> => {
    const isSameResult = granted.value?.runId === runId && granted.value.turn === shownResult(run)?.turn;
    return apply(run, { ...(isSameResult && granted.value?.overrides), ...more });
  };
  const remedies = [...(ids.includes("follow-up") ? [redo(run, error)] : []), ...retries(ids, retry)];
  return { tone: "failed", message: withButtons(error), files: conflicts, remedies };
}

export function revert(run: Run, options: Omit<Overrides, "commit"> = {}): Promise<void> {
  return attemptOnce(
    () =>
      daemon()
        .revert(run.runId, options)
        .then(() => loadRun(run.runId)),
    ({ details }) => retries(details.remedies ?? [], (more) => revert(run, { ...options, ...more })),
  );
}

export function discard({ runId }: Run): Promise<void> {
  return attemptOnce(() =>
    daemon()
      .discard(runId)
      .then(() => loadRun(runId)),
  );
}

function redo(run: Run, cause: string): Remedy {
  if (run.agentId === DIRECT) return { label: "Discard, and mark it again", take: () => discard(run) };
  const request =
    run.errorCode === "CONFLICT"
      ? "Redo the change on top of my latest edits."
      : "Make the commit hooks pass.";
  return {
    label: "Send to agent",
    take: () => sendBack(run, request, [{ title: "Why Apply was refused", text: cause }]),
  };
}

function retries(ids: string[], retry: (more: Overrides) => Promise<void>): Remedy[] {
  return ids.flatMap((id) => RETRIES[id] ?? []).map(({ label, add }) => ({ label, take: () => retry(add) }));
}
