// The part of Claude Code's stream-json that we read, after the Agent SDK's type declarations.
import type { Form } from "../shared/forms.js";

export type Input = Record<string, unknown>;

export type Block =
  | { type: "text"; text: string }
  | { type: "thinking"; thinking: string }
  | { type: "tool_use"; id: string; name: string; input: Input }
  | { type: "tool_result"; tool_use_id: string; content?: string | Block[]; is_error?: boolean };

export type ControlRequest =
  | { subtype: "can_use_tool"; tool_name: string; input: Input }
  | { subtype: "elicitation"; message: string; requested_schema?: Form["requestedSchema"] };

export interface Initialized {
  models: { value: string; displayName: string }[];
  account: { tokenSource?: string; apiKeySource?: string; apiProvider?: string };
}

export interface Result {
  type: "result";
  is_error: boolean;
  subtype: string;
  result?: string;
  errors?: string[];
  api_error_status?: number | null;
  /** Of the whole process so far. The token counts are of this turn. */
  total_cost_usd: number;
  usage: {
    input_tokens: number;
    cache_creation_input_tokens: number;
    cache_read_input_tokens: number;
    output_tokens: number;
  };
}

export type System =
  | { type: "system"; subtype: "init"; session_id: string; model: string; permissionMode: string }
  | { type: "system"; subtype: "status"; permissionMode?: string }
  | {
      type: "system";
      subtype: "api_retry";
      error: string;
      error_status: number | null;
      retry_delay_ms: number;
    };

/** What the model and its tools said. A subagent's messages name the call that started it. */
export type Content = { parent_tool_use_id: string | null } & (
  | {
      type: "stream_event";
      event: { type: string; message?: { id: string }; delta?: { text?: string; thinking?: string } };
    }
  | { type: "assistant"; message: { id: string; content: Block[] }; error?: string }
  | { type: "user"; message: { content: string | Block[] }; tool_use_result?: unknown }
);

export type Message =
  | Content
  | System
  | Result
  | { type: "control_request"; request_id: string; request: ControlRequest }
  | { type: "control_cancel_request"; request_id: string }
  | { type: "control_response"; response: { request_id: string; response?: unknown; error?: string } };
