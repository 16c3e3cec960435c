// The part of Codex's app-server protocol that we read. `codex app-server generate-ts` prints all of it.
import * as z from "zod";
import { Form } from "../shared/forms.js";
import { oneOf } from "../shared/validate.js";

const text = z.string();
const maybeText = z.string().nullish();
const Fields = z.record(z.string(), z.unknown());

const CodexFileChange = z.object({
  path: text,
  kind: z.object({ type: text, move_path: maybeText }),
  diff: text,
});
export type CodexFileChange = z.infer<typeof CodexFileChange>;

/** Newer models ask these and go on working. The answer is a message from the user. */
const AsyncQuestion = z.object({ title: text, options: z.array(text).nullish() });
export type AsyncQuestion = z.infer<typeof AsyncQuestion>;

const Item = z.object({ id: text, status: maybeText });
const ThreadItem = oneOf("type", {
  agentMessage: Item.extend({ text, questions: z.array(AsyncQuestion).nullish() }),
  commandExecution: Item.extend({ command: text, aggregatedOutput: maybeText }),
  fileChange: Item.extend({ changes: z.array(CodexFileChange) }),
  mcpToolCall: Item.extend({
    server: text,
    tool: text,
    arguments: z.unknown().optional(),
    result: z.object({ content: z.array(z.object({ type: text, text: text.optional() })) }).nullish(),
    error: z.object({ message: text }).nullish(),
  }),
  webSearch: Item.extend({ query: text }),
  imageView: Item.extend({ path: text }),
  collabAgentToolCall: Item.extend({ tool: text, prompt: maybeText }),
});
export type ThreadItem = NonNullable<z.infer<typeof ThreadItem>>;

const TurnError = z.object({
  message: text,
  additionalDetails: maybeText,
  codexErrorInfo: z
    .union([text, z.record(text, z.object({ httpStatusCode: z.number().nullish() }))])
    .nullish(),
});
export type TurnError = z.infer<typeof TurnError>;

const Tokens = z.object({ inputTokens: z.number(), cachedInputTokens: z.number(), outputTokens: z.number() });
export type Tokens = z.infer<typeof Tokens>;

const Ids = z.object({ threadId: maybeText, turnId: maybeText });

function withParams<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<{ params: z.ZodIntersection<typeof Ids, z.ZodObject<Shape>> }> {
  return z.object({ params: Ids.and(z.object(shape)) });
}

const TurnChanged = withParams({ turn: z.object({ id: text, status: text, error: TurnError.nullish() }) });
const ItemChanged = withParams({ item: ThreadItem });
const Delta = withParams({ itemId: text, delta: text });
const RequestId = z.union([z.number(), text]);

export const CodexNotification = oneOf("method", {
  "turn/started": TurnChanged,
  "turn/completed": TurnChanged,
  "item/started": ItemChanged,
  "item/completed": ItemChanged,
  "item/agentMessage/delta": Delta,
  "item/reasoning/summaryTextDelta": Delta,
  "item/reasoning/textDelta": Delta,
  "item/reasoning/summaryPartAdded": withParams({ summaryIndex: z.number() }),
  "turn/plan/updated": withParams({
    plan: z.array(z.object({ step: text, status: z.enum(["pending", "inProgress", "completed"]) })),
  }),
  "thread/tokenUsage/updated": withParams({ tokenUsage: z.object({ total: Tokens, last: Tokens }) }),
  error: withParams({ error: TurnError, willRetry: z.boolean() }),
  "mcpServer/startupStatus/updated": withParams({ name: text, error: maybeText }),
  "serverRequest/resolved": withParams({ requestId: RequestId }),
});
export type CodexNotification = NonNullable<z.infer<typeof CodexNotification>>;

const Choice = z.object({ label: text, description: text });

/** It is validated when it is served, so that a bad one is refused and does not end the program. */
export const ServerRequest = oneOf("method", {
  "item/commandExecution/requestApproval": withParams({
    itemId: text,
    command: maybeText,
    cwd: maybeText,
    reason: maybeText,
  }),
  "item/fileChange/requestApproval": withParams({ itemId: text, grantRoot: maybeText }),
  "item/permissions/requestApproval": withParams({ reason: maybeText, permissions: Fields }),
  "item/tool/requestUserInput": withParams({
    questions: z.array(
      z.object({ id: text, header: text, question: text, options: z.array(Choice).nullish() }),
    ),
  }),
  "mcpServer/elicitation/request": withParams({
    ...Form.shape,
    serverName: text,
    _meta: z
      .object({ codex_approval_kind: text, tool_name: text, tool_params: Fields.nullable() })
      .partial()
      .nullish(),
  }),
});

/** A request has a method and an id, a notification only a method, and an answer only an id. */
export const RpcMessage = z.object({
  id: RequestId.optional(),
  method: text.optional(),
  params: z.unknown().optional(),
  result: z.unknown().optional(),
  error: z.object({ message: text }).optional(),
});
export type RpcMessage = z.infer<typeof RpcMessage>;

export const Account = z.object({
  account: z.object({ type: text, email: maybeText }).nullish(),
  requiresOpenaiAuth: z.boolean(),
});
export const UserConfig = z.object({
  config: z.object({ projects: z.record(text, z.object({ trust_level: text.nullish() })).nullish() }),
});
export const OpenedThread = z.object({ thread: z.object({ id: text }), model: text });
export const ModelList = z.object({ data: z.array(z.object({ model: text, displayName: text })) });
