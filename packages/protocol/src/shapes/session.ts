import * as z from "zod";
import { Id, Timestamp } from "./common.js";
import { App, Element } from "./mark.js";

export const Session = z.object({
  id: Id,
  createdAt: Timestamp,
  updatedAt: Timestamp,
  expiresAt: Timestamp,
  status: z.enum(["active", "submitted"]),
  app: App,
  elements: z.array(Element),
});
export type Session = z.infer<typeof Session>;

export const Mode = z.enum(["plan", "edit"]);
export const Isolation = z.enum(["worktree", "branch", "inplace"]);
export type Isolation = z.infer<typeof Isolation>;

export const Execution = z
  .object({
    mode: Mode.default("plan"),
    isolation: Isolation.default("worktree"),
    autoApply: z.boolean().default(false),
    agentId: z.string().optional().describe("A provider's id"),
    model: z.string().optional(),
    modeId: z.string().optional(),
    baseRef: z.string().min(1).optional(),
    includeUncommitted: z.boolean().default(false),
  })
  .refine(({ mode, autoApply }) => !(autoApply && mode === "plan"), {
    path: ["autoApply"],
    message: 'A plan is for review, so it rules out autoApply. Set mode to "edit"',
  })
  .refine(
    ({ baseRef, includeUncommitted, isolation }) =>
      !(baseRef && (includeUncommitted || isolation === "inplace")),
    {
      path: ["baseRef"],
      message:
        "A run starts from either baseRef or the working files. Drop baseRef, includeUncommitted or inplace",
    },
  );
export type Execution = z.infer<typeof Execution>;

/** One of several tries at a request. What it leaves out is as in the request's execution. */
export const Variant = z.object({
  agentId: z.string().optional().describe("A provider's id"),
  model: z.string().optional(),
  hint: z
    .string()
    .trim()
    .min(1)
    .max(2000)
    .optional()
    .describe("The direction to take. Variants that are alike get one each"),
});
export type Variant = z.infer<typeof Variant>;

/** An error of the user's page, which they have attached to a request. */
export const RecentError = z.object({
  kind: z.enum(["uncaught", "console", "request"]),
  message: z.string().max(4000),
  file: z.string().max(4000).optional().describe("Of the first frame in the user's source"),
  line: z.int().optional(),
  stack: z.string().max(8000).optional(),
});
export type RecentError = z.infer<typeof RecentError>;

export const PageErrors = z
  .array(RecentError)
  .max(20)
  .describe("Errors of the user's page, to hand over as data");

const ERROR_KINDS = { uncaught: "Uncaught", console: "Logged", request: "Failed request" };

/** The panel shows these words, and the brief quotes them. */
export function quoteError({ kind, message, file, line, stack }: RecentError): string {
  const place = file && !stack?.includes(file) && `    at ${[file, line].filter(Boolean).join(":")}`;
  return [`${ERROR_KINDS[kind]}: ${message}`, place, stack].filter(Boolean).join("\n");
}

export const BUNDLE_VERSION = 5;

export const Bundle = z.object({
  v: z.literal(BUNDLE_VERSION),
  sessionId: Id,
  submittedAt: Timestamp,
  prompt: z.string(),
  app: App.optional(),
  elements: z.array(Element),
  pageErrors: PageErrors.optional(),
  execution: Execution,
  hint: z.string().optional().describe("A variant's direction"),
  turn: z.int().optional().describe("Given for a follow-up"),
});
export type Bundle = z.infer<typeof Bundle>;
