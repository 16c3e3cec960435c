// The part of Codex's app-server protocol that we read. `codex app-server generate-ts` prints all of it.
import type { Form } from "../shared/forms.js";

type Status = "inProgress" | "completed" | "failed" | "declined";

export interface Change {
  path: string;
  kind: { type: string; move_path?: string | null };
  diff: string;
}

/** Newer models ask these and work on. The answer is a message from the user. */
export interface AsyncQuestion {
  title: string;
  options: string[] | null;
}

export type ThreadItem = { id: string; status?: Status } & (
  | { type: "agentMessage"; text: string; questions?: AsyncQuestion[] | null }
  | { type: "commandExecution"; command: string; aggregatedOutput: string | null }
  | { type: "fileChange"; changes: Change[] }
  | {
      type: "mcpToolCall";
      server: string;
      tool: string;
      arguments: unknown;
      result: { content: { type: string; text?: string }[] } | null;
      error: { message: string } | null;
    }
  | { type: "webSearch"; query: string }
  | { type: "imageView"; path: string }
  | { type: "collabAgentToolCall"; tool: string; prompt: string | null }
);

export interface TurnError {
  message: string;
  additionalDetails: string | null;
  codexErrorInfo: string | Record<string, { httpStatusCode?: number | null }> | null;
}

export interface Tokens {
  inputTokens: number;
  cachedInputTokens: number;
  outputTokens: number;
}

type Of<Method, Params> = { method: Method; params: Params & { threadId?: string; turnId?: string } };

export type Notification =
  | Of<"turn/started" | "turn/completed", { turn: { id: string; status: string; error: TurnError | null } }>
  | Of<"item/started" | "item/completed", { item: ThreadItem }>
  | Of<
      "item/agentMessage/delta" | "item/reasoning/summaryTextDelta" | "item/reasoning/textDelta",
      { itemId: string; delta: string }
    >
  | Of<"item/reasoning/summaryPartAdded", { summaryIndex: number }>
  | Of<"turn/plan/updated", { plan: { step: string; status: "pending" | "inProgress" | "completed" }[] }>
  | Of<"thread/tokenUsage/updated", { tokenUsage: { total: Tokens; last: Tokens } }>
  | Of<"error", { error: TurnError; willRetry: boolean }>
  | Of<"mcpServer/startupStatus/updated", { name: string; status: string; error: string | null }>
  | Of<"serverRequest/resolved", { requestId: number }>;

export type ServerRequest =
  | Of<
      "item/commandExecution/requestApproval",
      { itemId: string; command?: string | null; cwd?: string | null; reason?: string | null }
    >
  | Of<
      "item/fileChange/requestApproval",
      { itemId: string; reason?: string | null; grantRoot?: string | null }
    >
  | Of<"item/permissions/requestApproval", { reason: string | null; permissions: Record<string, unknown> }>
  | Of<
      "item/tool/requestUserInput",
      {
        questions: {
          id: string;
          header: string;
          question: string;
          options: { label: string; description: string }[] | null;
        }[];
      }
    >
  | Of<
      "mcpServer/elicitation/request",
      Form & {
        serverName: string;
        _meta: {
          codex_approval_kind?: string;
          tool_name?: string;
          tool_params?: Record<string, unknown>;
        } | null;
      }
    >;

export type Message =
  | (Notification & { id?: undefined })
  | (ServerRequest & { id: number })
  | { method?: undefined; id: string; result?: unknown; error?: { message: string } };
