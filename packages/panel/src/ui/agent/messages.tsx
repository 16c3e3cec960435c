import type { VNode } from "preact";
import { Markdown } from "../kit/markdown.js";
import { Output } from "../kit/output.js";

/** The user's own words. */
export function UserMessage({ text }: { text: string }): VNode {
  if (text.length > 1000) return <Output value={text} />;
  return (
    <p class="user-message">
      {text.split(/(#\d+\b)/).map((part, index) => (index % 2 ? <mark>{part}</mark> : part))}
    </p>
  );
}

/** The agent's reply, without its "Commit message:" line, which has a field of its own. */
export function AgentMessage({ text }: { text: string }): VNode {
  return <Markdown text={text.replace(/^[*_]*Commit message[*_]*:.*$/gim, "")} />;
}
