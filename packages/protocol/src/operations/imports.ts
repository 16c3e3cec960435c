import * as z from "zod";
import { Empty } from "../shapes/common.js";
import { BranchEntry, Run } from "../shapes/run.js";
import type { OperationTable } from "./operation.js";

export const importOperations = {
  import: {
    summary:
      "Makes a run, with no agent, of what a branch or worktree changed since it parted from HEAD. It runs none of that code.",
    http: "POST /import",
    input: z
      .object({
        ref: z.string().min(1).max(1000).optional().describe("A branch, tag or commit"),
        folder: z
          .string()
          .min(1)
          .max(4096)
          .optional()
          .describe("A worktree of this repository, with its uncommitted edits"),
      })
      .refine(
        ({ ref, folder }) => (ref === undefined) !== (folder === undefined),
        "Give either ref or folder",
      ),
    output: Run,
    errors: [
      "NOT_A_REPOSITORY",
      "NO_COMMITS",
      "UNKNOWN_REF",
      "BAD_CWD",
      "NO_CHANGES",
      "MERGE_IN_PROGRESS",
      "INDEX_LOCKED",
      "TOO_LARGE",
    ],
    access: ["panel"],
  },
  listBranches: {
    summary: "Lists the other worktrees, and the newest branches that have commits which HEAD has not.",
    http: "GET /branches",
    input: Empty,
    output: z.object({ worktrees: z.array(BranchEntry), branches: z.array(BranchEntry) }),
    errors: ["NOT_A_REPOSITORY"],
    access: ["panel"],
  },
} as const satisfies OperationTable;
