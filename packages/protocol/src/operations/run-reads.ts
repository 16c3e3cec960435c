import * as z from "zod";
import { Count, Id } from "../shapes/common.js";
import { FileHunks, Run } from "../shapes/run.js";
import { Bundle } from "../shapes/session.js";
import type { OperationTable } from "./operation.js";

export const OneRun = z.object({ runId: Id });

export const runReadOperations = {
  listRuns: {
    summary: "Lists runs, newest first.",
    http: "GET /runs",
    input: z.object({
      limit: Count.min(1).max(1000).default(50),
      cursor: Id.optional().describe("The `nextCursor` of the page before"),
      prefix: z.string().optional().describe("Only ids that start with this"),
      groupId: Id.optional().describe("Only the variants of one request"),
    }),
    output: z.object({ runs: z.array(Run), nextCursor: Id.optional() }),
    errors: [],
    access: ["panel"],
  },
  getRun: {
    summary: "Reads a run.",
    http: "GET /run/:runId",
    input: OneRun,
    output: Run,
    errors: ["RUN_NOT_FOUND"],
    access: ["panel"],
  },
  getBundle: {
    summary: "Reads the bundle of a run's latest turn.",
    http: "GET /run/:runId/bundle",
    input: OneRun,
    output: Bundle,
    errors: ["RUN_NOT_FOUND"],
    access: ["panel"],
  },
  getPlan: {
    summary: "Streams `plan.md`.",
    http: "GET /run/:runId/plan",
    input: OneRun,
    output: "text/markdown",
    errors: ["RUN_NOT_FOUND"],
    access: ["panel"],
  },
  getDiff: {
    summary: "Streams a turn's patch. With no turn, what was applied, or else `diff.patch`.",
    http: "GET /run/:runId/diff",
    input: OneRun.extend({ turn: Count.optional() }),
    output: "text/x-diff",
    errors: ["RUN_NOT_FOUND", "TURN_NOT_FOUND"],
    access: ["panel"],
  },
  getHunks: {
    summary: "Lists the files and hunks of a turn's result, which can be kept or dropped one by one.",
    http: "GET /run/:runId/hunks",
    input: OneRun.extend({ turn: Count.optional() }),
    output: z.object({ turn: z.int(), files: z.array(FileHunks) }),
    errors: ["RUN_NOT_FOUND", "TURN_NOT_FOUND"],
    access: ["panel"],
  },
  getResumeCommand: {
    summary:
      "Gives the shell line that continues a run's conversation in its agent's own terminal UI, if it can be. Call `releaseAgent` before it is run.",
    http: "GET /run/:runId/resume-command",
    input: OneRun,
    output: z.object({
      command: z.string().optional(),
      isInSandbox: z.boolean().optional().describe("False if the edits made there go to your own files"),
    }),
    errors: ["RUN_NOT_FOUND"],
    access: ["panel"],
  },
  getLog: {
    summary: "Streams `agent.log`.",
    http: "GET /run/:runId/log",
    input: OneRun,
    output: "text/plain",
    errors: ["RUN_NOT_FOUND"],
    access: ["panel"],
  },
} as const satisfies OperationTable;
