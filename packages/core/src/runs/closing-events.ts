import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import { isFollowed, LIMITS, type Run, type RunEvent } from "@clicksmith/protocol";
import type { RunFiles } from "../storage/layout.js";

type Unstamped<Event> = Event extends unknown ? Omit<Event, "seq" | "ts" | "runId"> : never;
export type NewRunEvent = Unstamped<RunEvent>;

/** The events that end a turn, an apply or a run in this state, less those that `last` shows to be logged already. */
export function missingEvents(run: Run, last: RunEvent | undefined, files: RunFiles): NewRunEvent[] {
  const { status, exitCode, conflicts } = run;
  const message = run.error ?? "";
  const isTurnOpen = !last || ["agent-started", "agent-log", "run-status"].includes(last.type);
  const unless = (logged: boolean, ...events: NewRunEvent[]): NewRunEvent[] => (logged ? [] : events);

  switch (status) {
    case "plan-ready": {
      const done = { type: "agent-done", exitCode } as const;
      if (!isTurnOpen) return unless(last.type !== "plan-ready", done);
      // A worktree's every save would add its whole patch to the log.
      const diff = isFollowed(run) ? undefined : inline(files.diff);
      return [{ type: "plan-ready", files: run.files, plan: inline(files.plan), diff }, done];
    }
    case "error":
    case "interrupted":
      return unless(!isTurnOpen, { type: "agent-error", message, exitCode });
    case "canceled":
      return unless(!isTurnOpen, { type: "agent-done", canceled: true });
    case "applying":
      return unless(last?.type === "apply-started", { type: "apply-started" });
    case "applied":
      return unless(last?.type === "apply-done", { type: "apply-done", commit: run.revert?.appliedCommit });
    case "apply-error":
      return unless(last?.type === "apply-error", { type: "apply-error", message, conflicts });
    case "pending":
    case "discarded":
    case "reverted":
      return unless(last?.type === "run-status" && last.status === status, { type: "run-status", status });
    case "running":
      return [];
  }
}

/** A file that is too long, or that JSON could not carry byte for byte, is left to be fetched. */
function inline(file: string): string | undefined {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > LIMITS.inlineBytes) return undefined;
  const bytes = fs.readFileSync(file);
  return isUtf8(bytes) ? bytes.toString() : undefined;
}
