import type { ChangedFile, CheckResult, Confinement, Run, RunStatus } from "@clicksmith/protocol";
import {
  DIRECT,
  isOpen,
  isWorking,
  latestChecks,
  leftBehind,
  publishCommands,
  SET_ASIDE,
  setAsideFiles,
} from "@clicksmith/protocol/lite";
import { count, indent, list, uncolored } from "../terminal/layout.js";
import { bold, cyan, dim, green, lines, red, type Text, yellow } from "../terminal/text.js";
import { leftOutOf } from "./imported.js";
import { suggest } from "./suggest.js";

const STATUS_STYLE: Partial<Record<RunStatus, (text: Text) => Text>> = {
  pending: cyan,
  running: cyan,
  applying: cyan,
  "plan-ready": yellow,
  applied: green,
  error: red,
  "apply-error": red,
};

export const CONFINEMENT: Record<Confinement, Text> = {
  bubblewrap: "bubblewrap",
  vendor: ["vendor", dim(" (only the agent's own sandbox holds it)")],
  none: [yellow("none"), dim(" (nothing holds the agent in its sandbox)")],
};

const FILE_MARK = { added: green("A"), modified: yellow("M"), deleted: red("D"), renamed: cyan("R") };
const CHECK_MARK = {
  running: cyan("…"),
  passed: green("✓"),
  failed: red("✗"),
  canceled: dim("-"),
  held: yellow("?"),
};
const CHECK_LINES = 20;

export function statusOf({ status }: Run): Text {
  return (STATUS_STYLE[status] ?? dim)(status);
}

export function filesOf(run: Run): Text {
  const { status, files } = run;
  const ignoredChanges = leftBehind(run);
  // They are known only when a turn ends.
  if (isWorking(status) && files.length === 0) return undefined;
  return lines(
    files.length > 0 ? bold(`${count(files.length, "file")} changed`) : dim("No file changed"),
    list(files, describeFile),
    ignoredChanges.length > 0 && yellow("Git ignores or refuses these edits, so Apply will not bring them"),
    list(ignoredChanges, (file) => file),
    leftOutOf(run),
    setAsideOf(run),
  );
}

export function checksOf(run: Run): Text {
  const checks = latestChecks(run);
  return lines(checks.length > 0 && bold("Checks"), ...checks.map(describeCheck), consentRequestOf(run));
}

export function checksInBrief(run: Run): Text {
  return latestChecks(run).map(({ status }) => CHECK_MARK[status]);
}

/** The commands that make sense now, ready to copy. */
export function nextSteps(run: Run): Text {
  const { runId, status } = run;
  const followUp = `follow-up ${runId} "…"`;
  const isFailing = latestChecks(run).some((check) => check.status === "failed");
  const isConflict = run.errorCode === "CONFLICT" || !!run.turns.at(-1)?.unresolved;
  const canPreview = run.files.length > 0 && !isConflict && run.isolation !== "inplace";
  const canFollowUp = !isConflict || run.agentId !== DIRECT;
  switch (status) {
    case "pending":
    case "running":
      return suggest([`logs -f ${runId}`, "watch it"], [`cancel ${runId}`, "stop it"]);
    case "applied":
      return suggest([followUp, "ask for more"], [`revert ${runId}`, "undo it"]);
    case "applying":
    case "reverted":
    case "discarded":
      return undefined;
    default:
      return suggest(
        !!run.needsConsent && [
          `consent ${runId}`,
          run.imported ? "let its code run" : "let its code run with your rights",
        ],
        canPreview && [
          `preview ${runId}`,
          run.imported?.isAllowed === false ? "let it run, and see it in your app" : "see it in your app",
        ],
        run.files.length > 0 && [`apply ${runId}`, "keep it"],
        canFollowUp && [followUp, isConflict ? "have the agent resolve the conflict" : "refine it"],
        isFailing && [`follow-up ${runId} "Fix this" --with-failures`, "hand over the failed checks"],
        [`discard ${runId}`, "drop it"],
      );
  }
}

export function appliedAs(commit: string | undefined, run: Run): Text {
  const { installCommand, newBranch } = run;
  return [
    green("✓ "),
    commit ? `Applied as commit ${shortCommit(commit)}.` : "Applied to your files, with no commit.",
    newBranch && `\nYou are on the new branch ${newBranch}. To push it and open a pull request:`,
    publishCommands(run).map((command) => ["\n  ", cyan(command)]),
    installCommand && ["\nA manifest changed, so run ", cyan(installCommand), "."],
    run.setAside && ["\n", setAsideOf(run)],
  ];
}

export function shortCommit(commit: string): string {
  return commit.slice(0, 10);
}

function setAsideOf(run: Run): Text {
  return (
    run.setAside &&
    lines(
      yellow(SET_ASIDE),
      list(setAsideFiles(run), (file) => file),
    )
  );
}

function consentRequestOf({ needsConsent, status, imported }: Run): Text {
  if (!needsConsent || !isOpen(status)) return undefined;
  const { files } = needsConsent;
  const edits = files.length > 0 ? " The change edits what they run:" : "";
  const request =
    imported?.isAllowed === false
      ? `${imported.name} may be someone else's work, so its checks and preview wait for your consent. They get an open network, and its server gets copies of your .env files.`
      : "Nothing confines checks and preview servers here, so they wait for your consent.";
  return lines(
    yellow(request + edits),
    list(files, (file) => file),
  );
}

function describeFile({ status, path, oldPath }: ChangedFile): Text {
  return [FILE_MARK[status], " ", oldPath && `${oldPath} → `, path];
}

function describeCheck({ name, status, output }: CheckResult): Text {
  const tail =
    status === "failed" && output?.trim() && output.trimEnd().split("\n").slice(-CHECK_LINES).join("\n");
  return lines(
    ["  ", CHECK_MARK[status], " ", name, dim(` ${status}`)],
    !!tail && dim(indent(uncolored(tail), "    ")),
  );
}
