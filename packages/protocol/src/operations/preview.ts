import * as z from "zod";
import { Empty, Id } from "../shapes/common.js";
import { Preview, PreviewKind } from "../shapes/preview.js";
import type { OperationTable } from "./operation.js";

export const previewOperations = {
  startPreview: {
    summary: "Shows a run's result in the app, and writes nothing to the project.",
    http: "POST /preview/:runId",
    input: z.object({ runId: Id, turn: z.int().positive().optional() }),
    output: PreviewKind,
    errors: ["RUN_NOT_FOUND", "RUN_STATE", "TURN_NOT_FOUND", "CONFLICT", "PREVIEW_FAILED"],
    access: ["panel"],
  },
  stopPreview: {
    summary: "Shows the project's own files again.",
    http: "DELETE /preview",
    input: Empty,
    output: Empty,
    errors: [],
    access: ["panel"],
  },
  getPreview: {
    summary: "Says what is being previewed.",
    http: "GET /preview",
    input: Empty,
    output: z.object({ preview: Preview.nullable() }),
    errors: [],
    access: ["panel", "devserver"],
  },
} as const satisfies OperationTable;
