import * as z from "zod";
import { Empty, Id } from "../shapes/common.js";
import {
  AppServer,
  HandoverStep,
  Preview,
  PreviewKind,
  PreviewSource,
  ReportedError,
  ServerAddress,
} from "../shapes/preview.js";
import { Kept } from "../shapes/run.js";
import type { OperationTable } from "./operation.js";

export const previewOperations = {
  startPreview: {
    summary: "Shows a run's result in the app, and writes nothing to the project.",
    http: "POST /preview/:runId",
    input: z.object({
      runId: Id,
      turn: z.int().positive().optional().describe("With none, the latest, and then each new one"),
      ...Kept.shape,
    }),
    output: PreviewKind,
    errors: [
      "RUN_NOT_FOUND",
      "RUN_STATE",
      "TURN_NOT_FOUND",
      "CHANGE_NOT_FOUND",
      "CONFLICT",
      "NEEDS_CONSENT",
      "PREVIEW_FAILED",
    ],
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
    output: z.object({
      preview: Preview.nullable(),
      pinnedTurn: z
        .int()
        .optional()
        .describe("The turn that was asked for. With none, it follows the latest"),
      ended: z
        .object({ runId: Id, message: z.string() })
        .optional()
        .describe("Why the last one ended unasked"),
    }),
    errors: [],
    access: ["panel", "devserver"],
  },
  getPreviewSource: {
    summary: "Gives the previewed files, merged with the user's latest edits, or the server that shows them.",
    http: "GET /preview-source",
    input: Empty,
    output: z.object({ source: PreviewSource.nullable() }),
    errors: [],
    access: ["devserver"],
  },
  awaitHandover: {
    summary: "Confirms one step of a handover to the second server, and waits up to a minute for the next.",
    http: "POST /preview-handover",
    input: ServerAddress.extend({
      done: z.int().optional().describe("The `serial` of the step that has been carried out"),
      isHandedOver: z.boolean(),
    }),
    output: z.object({ serial: z.int(), step: HandoverStep.nullable() }),
    errors: [],
    access: ["devserver"],
  },
  reportPreviewError: {
    summary:
      "Adds a build error, a page error or a failed request to the preview, if that revision still shows.",
    http: "POST /preview-error",
    input: z.object({
      revision: z.string(),
      error: ReportedError.nullable().describe("Null takes back the build errors"),
    }),
    output: Empty,
    errors: [],
    access: ["panel", "devserver"],
  },
  registerApp: {
    summary: "Names the dev server that shows previews, for as long as its process lives.",
    http: "POST /app",
    input: AppServer,
    output: Empty,
    errors: [],
    access: [],
  },
} as const satisfies OperationTable;
