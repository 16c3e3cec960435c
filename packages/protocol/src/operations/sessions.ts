import * as z from "zod";
import { Count, Empty, Id } from "../shapes/common.js";
import { App, Element, NewElement, Note, Scope, SourcePlace } from "../shapes/mark.js";
import { Session } from "../shapes/session.js";
import type { OperationTable } from "./operation.js";

const OneMark = z.object({ sessionId: Id, elementId: Count });

export const sessionOperations = {
  capture: {
    summary: "Adds a mark to a session: the given one, else the active one of that origin and route.",
    http: "POST /capture",
    input: z.object({
      sessionId: Id.optional(),
      app: App,
      element: NewElement,
      afterId: z
        .int()
        .min(0)
        .max(2 ** 31)
        .optional()
        .describe("Number it higher than this, such as a run's `lastMarkId`"),
    }),
    output: z.object({ sessionId: Id, element: Element }),
    errors: ["SESSION_NOT_FOUND", "SESSION_SUBMITTED", "TOO_MANY_MARKS", "TOO_LARGE"],
    access: ["panel"],
  },
  listSessions: {
    summary: "Lists sessions, newest first. Past the first 64 MB, their screenshots are left out.",
    http: "GET /sessions",
    input: z.object({ status: Session.shape.status.optional(), limit: Count.default(100) }),
    output: z.object({ sessions: z.array(Session) }),
    errors: [],
    access: ["panel"],
  },
  getSession: {
    summary: "Reads a session.",
    http: "GET /session/:sessionId",
    input: z.object({ sessionId: Id }),
    output: Session,
    errors: ["SESSION_NOT_FOUND"],
    access: ["panel"],
  },
  updateElement: {
    summary: "Sets a mark's note, or whether it means this instance or its component.",
    http: "PATCH /element/:sessionId/:elementId",
    input: OneMark.extend({
      note: Note.optional().describe("A blank one removes it"),
      scope: Scope.optional(),
    }),
    output: z.object({ element: Element }),
    errors: ["SESSION_NOT_FOUND", "SESSION_SUBMITTED", "ELEMENT_NOT_FOUND"],
    access: ["panel"],
  },
  removeElement: {
    summary: "Removes a mark. Its number is not used again.",
    http: "DELETE /element/:sessionId/:elementId",
    input: OneMark,
    output: z.object({ removed: z.boolean() }),
    errors: ["SESSION_NOT_FOUND", "SESSION_SUBMITTED"],
    access: ["panel"],
  },
  openInEditor: {
    summary: "Opens a place in the repository in the user's editor.",
    http: "POST /open-in-editor",
    input: SourcePlace,
    output: Empty,
    errors: ["NOT_FOUND", "EDITOR_FAILED"],
    access: ["panel"],
  },
} as const satisfies OperationTable;
