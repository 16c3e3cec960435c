import * as z from "zod";

export const Question = z.object({
  id: z.string(),
  question: z.string(),
  header: z.string().optional(),
  options: z.array(z.object({ label: z.string(), description: z.string().optional() })),
  multiSelect: z.boolean().optional(),
});
export type Question = z.infer<typeof Question>;

export const PermissionRequest = z.object({
  id: z.string(),
  provider: z.string(),
  name: z.string().describe("The tool; it contains `Bash` for a shell command, whatever the provider"),
  kind: z.enum(["shell", "edit", "read", "fetch", "mcp", "plan", "question", "other"]),
  title: z.string().optional(),
  input: z.record(z.string(), z.unknown()).optional().describe("Has `command` for a shell command"),
  questions: z.array(Question).optional(),
});
export type PermissionRequest = z.infer<typeof PermissionRequest>;

export const PermissionResponse = z.discriminatedUnion("behavior", [
  z.object({
    behavior: z.literal("allow"),
    updatedInput: z.record(z.string(), z.unknown()).optional(),
    answers: z
      .record(z.string(), z.union([z.string(), z.array(z.string())]))
      .optional()
      .describe("By question id: the chosen labels, or the user's own words"),
    scope: z.enum(["once", "agent", "project"]).optional(),
  }),
  z.object({
    behavior: z.literal("deny"),
    message: z.string().optional(),
    interrupt: z.boolean().optional(),
  }),
]);
export type PermissionResponse = z.infer<typeof PermissionResponse>;

/** The resolution of a request that nobody answered, because its turn ended or the agent took it back. */
export const WITHDRAWN = {
  behavior: "deny",
  message: "The request was withdrawn.",
} satisfies PermissionResponse;
