// The part of Claude Code's stream-json that we read, after the Agent SDK's type declarations.

import { Question } from "@clicksmith/protocol";
import * as z from "zod";
import { Form } from "../shared/forms.js";
import { listOf, oneOf } from "../shared/validate.js";

export const ToolInput = z.record(z.string(), z.unknown());
export type ToolInput = z.infer<typeof ToolInput>;

const TextPart = z.object({ type: z.string(), text: z.string().optional() });

const Block = oneOf("type", {
  text: z.object({ text: z.string() }),
  thinking: z.object({ thinking: z.string() }),
  tool_use: z.object({ id: z.string(), name: z.string(), input: ToolInput }),
  tool_result: z.object({
    tool_use_id: z.string(),
    content: z.union([z.string(), z.array(TextPart)]).optional(),
    is_error: z.boolean().optional(),
  }),
});
export type Block = NonNullable<z.infer<typeof Block>>;

/** It is validated when it is served, so that a bad one is refused and does not end the program. */
export const ControlRequest = oneOf("subtype", {
  can_use_tool: z.object({ tool_name: z.string(), input: ToolInput }),
  elicitation: z.object({ message: z.string(), requested_schema: Form.shape.requestedSchema }),
});

export const AskedQuestions = z.object({ questions: z.array(Question.omit({ id: true })) });

export const CreatedTask = z.object({ task: z.object({ id: z.string(), subject: z.string() }) });

export const TaskUpdate = z.object({
  taskId: z.string(),
  subject: z.string().optional(),
  status: z.enum(["pending", "in_progress", "completed", "deleted"]).optional(),
});

const ClaudeAccount = z
  .object({
    tokenSource: z.string(),
    apiKeySource: z.string(),
    apiProvider: z.string(),
    subscriptionType: z.string(),
    email: z.string(),
  })
  .partial();
export type ClaudeAccount = z.infer<typeof ClaudeAccount>;

export const Initialized = z.object({
  models: z.array(z.object({ value: z.string(), displayName: z.string() })),
  account: ClaudeAccount,
});

export const ServersSet = z.object({ errors: z.record(z.string(), z.string()) });

/** A subagent's messages name the call that started it. */
const Content = z.object({ parent_tool_use_id: z.string().nullish() });

export const ClaudeMessage = oneOf("type", {
  stream_event: Content.extend({
    event: z.object({
      message: z.object({ id: z.string() }).optional(),
      delta: z.object({ text: z.string(), thinking: z.string() }).partial().optional(),
    }),
  }),
  assistant: Content.extend({
    message: z.object({ id: z.string(), content: listOf(Block) }),
    error: z.string().optional(),
  }),
  user: Content.extend({
    message: z.object({ content: z.union([z.string(), listOf(Block)]) }),
    tool_use_result: z.unknown().optional(),
  }),
  system: oneOf("subtype", {
    init: z.object({
      session_id: z.string(),
      model: z.string(),
      mcp_servers: z.array(z.object({ name: z.string(), status: z.string() })).default([]),
    }),
    status: z.object({ permissionMode: z.string().optional() }),
    api_retry: z.object({
      error: z.string(),
      error_status: z.number().nullish(),
      retry_delay_ms: z.number(),
    }),
  }),
  result: z.object({
    is_error: z.boolean(),
    subtype: z.string(),
    result: z.string().optional(),
    errors: z.array(z.string()).optional(),
    api_error_status: z.number().nullish(),
    /** Of the whole process so far. The token counts are of this turn. */
    total_cost_usd: z.number(),
    usage: z.object({
      input_tokens: z.number(),
      cache_creation_input_tokens: z.number(),
      cache_read_input_tokens: z.number(),
      output_tokens: z.number(),
    }),
  }),
  control_request: z.object({ request_id: z.string(), request: z.unknown() }),
  control_cancel_request: z.object({ request_id: z.string() }),
  control_response: z.object({
    response: z.object({
      request_id: z.string(),
      response: z.unknown().optional(),
      error: z.string().optional(),
    }),
  }),
});
export type ClaudeMessage<Type extends string = string> = Extract<
  z.infer<typeof ClaudeMessage>,
  { type: Type }
>;
