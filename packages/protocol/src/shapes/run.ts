import * as z from "zod";
import { Id, Timestamp } from "./common.js";
import { Isolation, Mode } from "./session.js";

export const RunStatus = z.enum([
  "pending",
  "running",
  "plan-ready",
  "error",
  "canceled",
  "interrupted",
  "applying",
  "applied",
  "apply-error",
  "reverted",
  "discarded",
]);
export type RunStatus = z.infer<typeof RunStatus>;

export const Confinement = z.enum(["bubblewrap", "vendor", "none"]);
export type Confinement = z.infer<typeof Confinement>;

export const ChangedFile = z.object({
  path: z.string(),
  status: z.enum(["added", "modified", "deleted", "renamed"]),
  oldPath: z.string().optional(),
});
export type ChangedFile = z.infer<typeof ChangedFile>;

/** Neighbouring changed lines. Lines count from 1, and an empty side starts at the line that follows it. */
export const Hunk = z.object({
  id: z.string().describe("Good for as long as the file's change stays the same"),
  oldStart: z.int(),
  oldLines: z.int(),
  newStart: z.int(),
  newLines: z.int(),
});
export type Hunk = z.infer<typeof Hunk>;

export const FileHunks = ChangedFile.extend({
  hunks: z.array(Hunk).describe("Empty for a file that can be kept only whole, such as a new or binary one"),
});
export type FileHunks = z.infer<typeof FileHunks>;

/** What to keep of a turn's result: all that either list names. With neither, everything. */
export const Kept = z.object({
  files: z.array(z.string()).optional().describe("Keep only these paths, and the `hunks`"),
  hunks: z
    .array(z.string())
    .optional()
    .describe("Keep only these, by the ids of `getHunks`, and the `files`"),
});
export type Kept = z.infer<typeof Kept>;

export const SandboxInfo = z.object({
  isolation: Isolation,
  path: z.string(),
  branch: z.string().nullable(),
  baseCommit: z.string(),
});
export type SandboxInfo = z.infer<typeof SandboxInfo>;

/** What was done to a turn's files before it began. */
export const Adjusted = z.object({
  dropped: z.array(z.string()).optional().describe("The files in which some of the change was undone"),
  isMerged: z.boolean().optional().describe("The change was merged with the project's newer files"),
});
export type Adjusted = z.infer<typeof Adjusted>;

/** What one turn left behind: a git tree on a base commit. */
export const TurnResult = z.object({
  turn: z.int().positive(),
  prompt: z.string(),
  fromTurn: z.int().optional().describe("The turn whose result it began from"),
  adjusted: Adjusted.optional(),
  baseCommit: z.string(),
  tree: z.string(),
  files: z.array(ChangedFile),
  ignoredChanges: z.array(z.string()).optional(),
  unresolved: z.array(z.string()).optional().describe("Files that still hold a conflict's markers"),
  message: z.string().optional(),
  reply: z.string().optional().describe("The end of the agent's last message"),
  agentId: z.string().optional().describe("The provider that made it, if not the run's own"),
  byHand: z.boolean().optional().describe("The user made it, by editing or committing in the sandbox"),
  imported: z.boolean().optional().describe("It is the branch or worktree as it was read"),
  unanswered: z.boolean().optional().describe("It failed or was stopped before the agent said anything"),
});
export type TurnResult = z.infer<typeof TurnResult>;

export const CheckResult = z.object({
  name: z.string(),
  turn: z.int().positive(),
  status: z
    .enum(["running", "passed", "failed", "canceled", "held"])
    .describe("A `held` check has not run, and starts once the user consents"),
  output: z.string().optional().describe("The end of what it printed"),
});
export type CheckResult = z.infer<typeof CheckResult>;

/** What waits for the user's consent, because it would run an import's code, or an agent's with nothing to confine it. */
export const ConsentRequest = z.object({
  turn: z.int().positive(),
  files: z.array(z.string()).describe("The scripts, tool config and dependency files that it edits"),
});
export type ConsentRequest = z.infer<typeof ConsentRequest>;

/** The branch or worktree that a run was made from. */
export const Imported = z.object({
  name: z.string(),
  ref: z.string().optional(),
  folder: z.string().optional().describe("Each save there replaces the run's turn, until a follow-up"),
  problem: z.string().optional().describe("Why the folder's latest saves are not in the run"),
  commit: z.string().describe("Its newest commit, when it was last read"),
  leftOut: z
    .array(z.string())
    .describe("Its edits to config, agent settings and hooks, which are in no turn"),
  isAllowed: z.boolean().describe("The user has agreed that its code runs"),
  sinceTurn: z.int().describe("The turn that last brought commits from elsewhere, and ended that consent"),
});
export type Imported = z.infer<typeof Imported>;

/** A branch or worktree that can be imported. */
export const BranchEntry = z.object({
  name: z.string(),
  ref: z.string().optional(),
  folder: z.string().optional(),
  subject: z.string().optional().describe("Of its newest commit, as are `author` and `committedAt`"),
  author: z.string().optional(),
  committedAt: Timestamp.optional(),
});
export type BranchEntry = z.infer<typeof BranchEntry>;

export const Run = z.object({
  runId: Id,
  sessionId: Id,
  laterSessionIds: z.array(Id).optional().describe("The sessions that its follow-ups brought"),
  agentId: z.string().describe("The provider. Empty for an import that no agent has taken over"),
  conversationId: Id.describe("The agent"),
  status: RunStatus,
  turn: z.int().positive(),
  fromTurn: z.int().optional().describe("The turn whose result this one began from"),
  adjusted: Adjusted.optional(),
  createdAt: Timestamp,
  updatedAt: Timestamp,
  prompt: z.string(),
  mode: Mode,
  isolation: Isolation,
  includeUncommitted: z.boolean(),
  baseCommit: z.string(),
  baseBranch: z.string().nullable(),
  repoRoot: z.string().optional().describe("The working tree that it belongs to"),
  sandbox: SandboxInfo,
  confinement: Confinement,
  files: z.array(ChangedFile),
  ignoredChanges: z.array(z.string()).optional().describe("Edits that Apply will not bring"),
  setAside: z
    .array(z.object({ ref: z.string(), files: z.array(z.string()) }))
    .optional()
    .describe("What changed in the sandbox while checks ran. It is in no patch, and `ref` keeps it"),
  message: z.string().optional().describe("For the commit"),
  installCommand: z.string().optional().describe("To run after Apply, because a manifest changed"),
  turns: z.array(TurnResult),
  checks: z.array(CheckResult).optional(),
  needsConsent: ConsentRequest.optional().describe("Set while its checks or preview wait for consent"),
  conflicts: z.array(z.string()).optional().describe("What the last apply was refused for"),
  revert: z
    .object({
      previousHead: z.string(),
      appliedCommit: z.string().optional(),
      revertCommit: z.string().optional(),
    })
    .nullable(),
  appliedTurn: z.int().optional().describe("The turn whose result was applied"),
  appliedPart: z
    .object({ kept: Kept, files: z.array(ChangedFile) })
    .optional()
    .describe("Set if some of that result was dropped"),
  queued: z
    .array(z.object({ id: Id, prompt: z.string() }))
    .optional()
    .describe("Follow-ups that wait. Each turn that succeeds starts the first"),
  lastMarkId: z.int().optional().describe("The highest mark number in its conversation"),
  groupId: Id.optional().describe("Shared by the variants of one request"),
  label: z.string().optional().describe("A variant's short name"),
  imported: Imported.optional(),
  newBranch: z.string().optional().describe("The branch that its apply made"),
  previousRunId: Id.optional().describe("The applied run whose conversation this one continues"),
  exitCode: z.int().optional(),
  error: z.string().optional(),
  errorCode: z.string().optional().describe("Why the last apply was refused"),
  remedies: z
    .array(z.string())
    .optional()
    .describe("That refusal's ways out, if not the usual ones of its code"),
});
export type Run = z.infer<typeof Run>;
