import * as z from "zod";
import { LIMITS } from "../limits.js";
import { Empty, Id, Image, PromptText } from "../shapes/common.js";
import { App, NewElement } from "../shapes/mark.js";
import { Kept, Run } from "../shapes/run.js";
import { Bundle, Execution, PageErrors, Variant } from "../shapes/session.js";
import { importOperations } from "./imports.js";
import type { OperationTable } from "./operation.js";
import { OneRun, runReadOperations } from "./run-reads.js";

const Request = z.object({
  prompt: PromptText.default("").describe("May be blank if a mark has a note"),
  images: z.array(Image).optional(),
  pageErrors: PageErrors.optional(),
});
const Marks = z.object({
  sessionId: Id,
  elementIds: z.array(z.int()).optional().describe("Just these marks"),
});
const NewMarks = z.object({
  app: App.optional(),
  elements: z.array(NewElement).optional(),
  afterId: z
    .int()
    .min(0)
    .max(2 ** 31)
    .optional()
    .describe("The `elements` are numbered on from this. The default is the conversation's last number"),
});
const Start = Request.extend({
  execution: Execution.prefault({}),
  variants: z
    .array(Variant)
    .min(2)
    .max(LIMITS.variants)
    .optional()
    .describe("Start a run for each, all at once"),
});
const Started = z.object({
  runId: Id,
  bundle: Bundle,
  runIds: z
    .array(Id)
    .optional()
    .describe("With `variants`, in their order. `runId` and `bundle` are the first's"),
});

const PROVIDER_ERRORS = [
  "UNKNOWN_PROVIDER",
  "NO_AGENT",
  "AGENT_NOT_INSTALLED",
  "UNTRUSTED_CONFIG",
  "INVALID_CONFIG",
] as const;
const START_ERRORS = [
  ...PROVIDER_ERRORS,
  "DIRTY_TREE",
  "NOT_A_REPOSITORY",
  "NO_COMMITS",
  "UNKNOWN_REF",
  "INPLACE_BUSY",
] as const;
const MARK_ERRORS = ["SESSION_NOT_FOUND", "SESSION_SUBMITTED", "ELEMENT_NOT_FOUND"] as const;
const RESULT_ERRORS = ["TURN_NOT_FOUND", "CHANGE_NOT_FOUND"] as const;
const STATE_ERRORS = ["RUN_NOT_FOUND", "RUN_BUSY", "RUN_STATE"] as const;
const COMMIT_ERRORS = [
  "CANCELED",
  "CONFLICT",
  "FILE_IN_THE_WAY",
  "MERGE_IN_PROGRESS",
  "BRANCH_CHANGED",
  "HOOK_FAILED",
  "HOOKS_CHANGED",
  "NEEDS_CONSENT",
  "INDEX_LOCKED",
  "NO_CHANGES",
] as const;

const CommitOptions = OneRun.extend({
  message: z.string().regex(/\S/, "Expected some words").optional(),
  noVerify: z.boolean().optional().describe("Skip the commit hooks"),
  trustHooks: z
    .boolean()
    .optional()
    .describe("Consent to running the hooks on this change, though nothing confines them"),
  toCurrentBranch: z.boolean().optional(),
});

export const runOperations = {
  prepare: {
    summary:
      "Says that a request is being written, so that a sandbox and an agent can be made ready for it, or for each variant.",
    http: "POST /prepare",
    input: Start.pick({ execution: true, variants: true }),
    output: Empty,
    errors: [],
    access: ["panel"],
  },
  submit: {
    summary: "Freezes a session into a bundle and starts a run. A refusal leaves the session as it was.",
    http: "POST /submit",
    input: Start.extend(Marks.shape),
    output: Started,
    errors: [...MARK_ERRORS, ...START_ERRORS],
    access: ["panel"],
  },
  run: {
    summary: "Captures and submits in one call. Marks are optional.",
    http: "POST /run",
    input: Start.extend(NewMarks.shape),
    output: Started,
    errors: ["TOO_MANY_MARKS", ...START_ERRORS],
    access: ["panel"],
  },
  ...importOperations,
  ...runReadOperations,
  apply: {
    summary:
      "Brings a run's change into the main tree, whole or not at all, and discards its other variants.",
    http: "POST /apply/:runId",
    input: CommitOptions.extend({
      commit: z.boolean().optional().describe("False merges into the working files only"),
      branch: z
        .string()
        .max(200)
        .optional()
        .describe("Makes this branch at HEAD, switches to it and commits there"),
      turn: z.int().positive().optional(),
      ...Kept.shape,
    }),
    output: z.object({ applied: z.literal(true), commit: z.string().optional() }),
    errors: [...STATE_ERRORS, ...RESULT_ERRORS, "SANDBOX_EDITED", "BRANCH_EXISTS", ...COMMIT_ERRORS],
    access: ["panel"],
  },
  followUp: {
    summary:
      "Gives the run's agent another turn. On an applied run it starts a new run of the same conversation.",
    http: "POST /follow-up/:runId",
    input: OneRun.extend({
      ...Request.shape,
      ...Marks.partial().shape,
      ...NewMarks.shape,
      fromTurn: z.int().positive().optional().describe("Go back to this turn's result first"),
      ...Kept.shape,
      agentId: z
        .string()
        .optional()
        .describe("`direct` on any run, or any provider if no model has answered yet"),
      model: z.string().optional().describe("For a provider that takes the run over"),
      whenBusy: z
        .enum(["refuse", "queue"])
        .optional()
        .describe("While a turn works. The default is to refuse"),
      includeUncommitted: z.boolean().optional().describe("For the new run that follows an applied one"),
      quotes: z
        .array(z.object({ title: z.string().max(200), text: z.string() }))
        .optional()
        .describe("Output to hand over as data, such as a failed check's"),
    }),
    output: Run,
    errors: [
      ...STATE_ERRORS,
      ...RESULT_ERRORS,
      "SANDBOX_EDITED",
      "NEEDS_CONSENT",
      "CANCELED",
      ...MARK_ERRORS,
      "TOO_MANY_MARKS",
      ...PROVIDER_ERRORS,
    ],
    access: ["panel"],
  },
  sendQueued: {
    summary: "Starts the first queued follow-up, which waits after a turn that failed or was stopped.",
    http: "POST /run/:runId/queue",
    input: OneRun,
    output: Run,
    errors: [...STATE_ERRORS, ...PROVIDER_ERRORS],
    access: ["panel"],
  },
  removeQueued: {
    summary: "Takes a follow-up out of the queue, unless it has started.",
    http: "DELETE /run/:runId/queue/:requestId",
    input: OneRun.extend({ requestId: Id }),
    output: z.object({ removed: z.boolean() }),
    errors: ["RUN_NOT_FOUND"],
    access: ["panel"],
  },
  releaseAgent: {
    summary:
      "Ends the process of an open run's agent, so that another program can take up its conversation. A follow-up starts it again.",
    http: "POST /run/:runId/release",
    input: OneRun,
    output: Empty,
    errors: ["RUN_NOT_FOUND"],
    access: ["panel"],
  },
  cancel: {
    summary:
      "Ends the turn at work and keeps its patch so far, or ends an apply or revert with nothing changed.",
    http: "POST /cancel/:runId",
    input: OneRun,
    output: Run,
    errors: ["RUN_NOT_FOUND", "RUN_STATE"],
    access: ["panel"],
  },
  discard: {
    summary: "Deletes the sandbox and keeps the run's files.",
    http: "POST /discard/:runId",
    input: OneRun,
    output: Run,
    errors: STATE_ERRORS,
    access: ["panel"],
  },
  revert: {
    summary: "Undoes an apply, whole or not at all.",
    http: "POST /revert/:runId",
    input: CommitOptions,
    output: Run,
    errors: [...STATE_ERRORS, ...COMMIT_ERRORS],
    access: ["panel"],
  },
} as const satisfies OperationTable;
