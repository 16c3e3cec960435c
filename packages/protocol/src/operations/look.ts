import * as z from "zod";
import { LIMITS } from "../limits.js";
import { Empty, Id } from "../shapes/common.js";
import { Login, Look, Report, Route, Width } from "../shapes/look.js";
import { Kept } from "../shapes/run.js";
import type { OperationTable } from "./operation.js";

const ERRORS = ["RUN_NOT_FOUND", "RUN_STATE", "NEEDS_CONSENT", "NO_BROWSER", "PREVIEW_FAILED"] as const;

export const lookOperations = {
  look: {
    summary: "Opens a run's sandbox, as it is now, in a headless browser.",
    http: "POST /look/:runId",
    input: z.object({
      runId: Id,
      route: Route.optional().describe("With none, the marks' route"),
      width: Width.optional().describe("With none, the marks' width"),
      theme: z.enum(["light", "dark"]).optional(),
      before: z.boolean().optional().describe("Shows the user's own files"),
      markId: z.int().optional().describe("Crops to this mark"),
    }),
    output: Look,
    errors: [...ERRORS, "ELEMENT_NOT_FOUND"],
    access: ["panel", "looker"],
  },
  report: {
    summary: "Compares Before and After on the marks' routes, the visited ones and their links.",
    http: "POST /report/:runId",
    input: z.object({
      runId: Id,
      routes: z.array(Route).min(1).max(LIMITS.reportRoutes).optional().describe("Only these"),
      widths: z.array(Width).min(1).max(LIMITS.reportWidths).optional(),
      turn: z.int().positive().optional().describe("With none, the latest"),
      ...Kept.shape,
      again: z.boolean().optional().describe("Compares again though the files are the same"),
    }),
    output: Report,
    errors: [...ERRORS, "TURN_NOT_FOUND", "CHANGE_NOT_FOUND", "CONFLICT", "CANCELED"],
    access: ["panel"],
  },
  getPicture: {
    summary: "Gives a picture of a look or a report. Only the latest are kept, and only in memory.",
    http: "GET /picture/:pictureId",
    input: z.object({ pictureId: Id }),
    output: z.object({ screenshot: z.string().describe("A data URL") }),
    errors: ["NOT_FOUND"],
    access: ["panel"],
  },
} as const satisfies OperationTable;

export const headlessOperations = {
  getHeadless: {
    summary: "Says whether looks and reports can be made, and whether they use the user's login.",
    http: "GET /headless",
    input: Empty,
    output: z.object({
      isAvailable: z.boolean(),
      sharesLogin: z.boolean(),
      hasLogin: z.boolean().describe("A page has sent it since"),
    }),
    errors: [],
    access: ["panel"],
  },
  shareLogin: {
    summary: "Sets, for this project, whether looks and reports see the app as the logged-in user.",
    http: "POST /share-login",
    input: z.object({ shared: z.boolean() }),
    output: Empty,
    errors: [],
    access: ["panel"],
  },
  noteVisit: {
    summary: "Names a route that the user has opened. The login is kept in memory, if it is shared.",
    http: "POST /visit",
    input: z.object({ route: Route.optional(), login: Login.optional() }),
    output: Empty,
    errors: [],
    access: ["devserver"],
  },
} as const satisfies OperationTable;
