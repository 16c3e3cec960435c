import type { SessionUpdate, ToolCallUpdate } from "@agentclientprotocol/sdk/unstable";

type About = Pick<ToolCallUpdate, "kind" | "locations" | "content">;

/** What a turn's unfinished tool calls would touch. A permission request need name no more than the call's id. */
export class OpenCalls {
  readonly #calls = new Map<string, About>();

  note(update: SessionUpdate): void {
    if (update.sessionUpdate !== "tool_call" && update.sessionUpdate !== "tool_call_update") return;
    if (update.status === "completed" || update.status === "failed") this.#calls.delete(update.toolCallId);
    else this.#calls.set(update.toolCallId, this.about(update));
  }

  about({ toolCallId, kind, locations, content }: ToolCallUpdate): About {
    const known = this.#calls.get(toolCallId);
    return {
      kind: kind ?? known?.kind,
      locations: locations ?? known?.locations,
      content: content ?? known?.content,
    };
  }

  clear(): void {
    this.#calls.clear();
  }
}
