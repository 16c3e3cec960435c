import type { VNode } from "preact";
import { Markdown } from "../kit/markdown.js";
import { Output } from "../kit/output.js";

/** The user's own words. */
export function Said({ text }: { text: string }): VNode {
  if (text.length > 1000) return <Output value={text} />;
  return (
    <p class="said">
      {text.split(/(#\d+\b)/).map((part, index) => (index % 2 ? <mark>{part}</mark> : part))}
    </p>
  );
}

/** The agent's words, without the line that it writes for the commit message's field. */
export function Reply({ text }: { text: string }): VNode {
  return <Markdown text={text.replace(/^[*_]*Commit message[*_]*:.*$/gim, "")} />;
}
