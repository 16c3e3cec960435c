import * as z from "zod";
import { Empty, Id } from "../shapes/common.js";
import type { OperationTable } from "./operation.js";

export const consentOperations = {
  giveConsent: {
    summary:
      "Lets checks, hooks and preview servers run an agent's code where nothing confines them. For an import's own turn, it lets that import run, and nothing else.",
    http: "POST /consent",
    input: z.object({
      runId: Id.optional().describe("Also accept this run's edits to scripts, tool config and dependencies"),
      turn: z.int().positive().optional().describe("The turn whose edits were read; by default the last"),
    }),
    output: Empty,
    errors: ["RUN_NOT_FOUND", "TURN_NOT_FOUND"],
    access: ["panel"],
  },
  withdrawConsent: {
    summary: "Withdraws all consent that was given for the project.",
    http: "DELETE /consent",
    input: Empty,
    output: Empty,
    errors: [],
    access: ["panel"],
  },
} as const satisfies OperationTable;
