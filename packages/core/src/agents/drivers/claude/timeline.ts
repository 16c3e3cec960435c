import { type Todo, textOf, todosOf } from "../shared/content.js";
import type { ToolCall, TurnTracker } from "../shared/turn-tracker.js";
import { type Block, type ClaudeMessage, CreatedTask, TaskUpdate } from "./messages.js";
import { titleOf } from "./tools.js";

/** Turns Claude's messages into timeline items. */
export class ClaudeTimeline {
  readonly #turns: TurnTracker;
  readonly #tasks = new Map<string, Todo>();
  /** A streamed message comes again whole. One that Claude fetched without streaming comes only so. */
  #streamedId: string | undefined;

  constructor(turns: TurnTracker) {
    this.#turns = turns;
  }

  read(content: ClaudeMessage<"stream_event" | "assistant" | "user">): void {
    // A subagent's words are addressed to its parent. Its tool calls are shown, since it may ask about them.
    const own = !content.parent_tool_use_id;
    if (content.type === "stream_event") {
      if (!own) return;
      this.#streamedId = content.event.message?.id ?? this.#streamedId;
      this.#words(content.event.delta ?? {});
    } else if (content.type === "assistant") {
      // The text of an error comes again in the result.
      const unseen = own && !content.error && content.message.id !== this.#streamedId;
      for (const block of content.message.content) {
        if (block.type === "tool_use") this.#started(block);
        else if (unseen && block.type !== "tool_result") this.#words(block);
      }
    } else if (typeof content.message.content !== "string") {
      for (const block of content.message.content) {
        if (block.type === "tool_result") this.#ended(block, content.tool_use_result);
      }
    }
  }

  #words({ text, thinking }: { text?: string; thinking?: string }): void {
    if (text) this.#turns.item({ type: "assistant_message", text });
    if (thinking) this.#turns.item({ type: "reasoning", text: thinking });
  }

  #started({ id, name, input }: Extract<Block, { type: "tool_use" }>): void {
    this.#turns.item({
      type: "tool_call",
      callId: id,
      tool: name,
      status: "running",
      title: titleOf(input),
      input,
    });
  }

  #ended(
    { tool_use_id, content = "", is_error }: Extract<Block, { type: "tool_result" }>,
    details: unknown,
  ): void {
    const call = this.#turns.call(tool_use_id);
    if (!call) return;
    const output = typeof content === "string" ? content : textOf(content);
    this.#turns.item({ ...call, status: is_error ? "failed" : "completed", output });
    const items = is_error ? undefined : this.#todosAfter(call, details);
    if (items) this.#turns.item({ type: "todo", items });
  }

  /** Claude keeps its to-dos either as one list that it rewrites, or as tasks that it changes one by one. */
  #todosAfter({ tool, input }: ToolCall, details: unknown): Todo[] | undefined {
    if (tool === "TodoWrite") return todosOf(input);
    if (tool === "TaskCreate") {
      const { task } = CreatedTask.safeParse(details).data ?? {};
      if (task) this.#tasks.set(task.id, { text: task.subject, status: "pending" });
    } else if (tool === "TaskUpdate") {
      const { taskId = "", subject, status } = TaskUpdate.safeParse(input).data ?? {};
      const task = this.#tasks.get(taskId);
      if (!task) return undefined;
      if (status === "deleted") this.#tasks.delete(taskId);
      else this.#tasks.set(taskId, { text: subject ?? task.text, status: status ?? task.status });
    } else return undefined;
    return [...this.#tasks.values()];
  }
}
