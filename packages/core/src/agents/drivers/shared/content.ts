import type { DriverItem } from "./turn-tracker.js";

/** The words among a tool result's parts. Images are left out of the timeline. */
export function textOf(parts: readonly { type: string; text?: string }[]): string {
  return parts.flatMap(({ type, text }) => (type === "text" ? [text] : [])).join("\n");
}

/** A prompt's words as parts. Models refuse a blank one, which a message of images alone would have. */
export function textParts(text: string): { type: "text"; text: string }[] {
  return text.trim() ? [{ type: "text", text }] : [];
}

export type Todo = Extract<DriverItem, { type: "todo" }>["items"][number];

/** The list in a call of a to-do tool. Claude's and OpenCode's take the same input. */
export function todosOf(input: unknown): Todo[] | undefined {
  const { todos } = (input ?? {}) as { todos?: unknown };
  if (!Array.isArray(todos)) return undefined;
  return todos.flatMap(({ content, status }: { content: unknown; status: Todo["status"] }) =>
    typeof content === "string" && ["pending", "in_progress", "completed"].includes(status)
      ? [{ text: content, status }]
      : [],
  );
}
