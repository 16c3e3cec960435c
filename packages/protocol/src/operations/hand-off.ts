import * as z from "zod";
import { Id, Image, PromptText } from "../shapes/common.js";
import { PageErrors } from "../shapes/session.js";
import type { OperationTable } from "./operation.js";

export const handOffOperations = {
  handOff: {
    summary: "Writes the brief for an agent session of the user's own. It starts no run.",
    http: "POST /hand-off",
    input: z.object({
      sessionId: Id,
      prompt: PromptText.default("").describe("May be blank if a mark has a note"),
      elementIds: z.array(z.int()).optional().describe("Just these marks"),
      images: z.array(Image).optional(),
      pageErrors: PageErrors.optional(),
      wake: z
        .boolean()
        .default(true)
        .describe("False only gives the text: no agent gets it, and the session stays active"),
    }),
    output: z.object({ text: z.string() }),
    errors: ["SESSION_NOT_FOUND", "SESSION_SUBMITTED", "ELEMENT_NOT_FOUND", "RUN_BUSY"],
    access: ["panel"],
  },
  waitForRequest: {
    summary: "Waits for the next request that is handed off. Each goes to one caller, once.",
    http: "POST /wait-for-request",
    input: z.object({ timeoutSeconds: z.number().min(0).max(3600).default(50) }),
    output: z.object({ request: z.object({ text: z.string(), images: z.array(Image) }).nullable() }),
    errors: [],
    access: ["waiter"],
  },
} as const satisfies OperationTable;
