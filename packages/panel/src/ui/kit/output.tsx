import type { VNode } from "preact";
import { visible } from "./message.js";
import { usePaged } from "./paged.js";

const PAGE_CHARS = 20_000;

/** A program's text, or a value as JSON, a page at a time. */
export function Output({ value }: { value: unknown }): VNode {
  const text = typeof value === "string" ? value : JSON.stringify(value, null, 2);
  const starts = Array.from({ length: Math.ceil(text.length / PAGE_CHARS) }, (_, page) => page * PAGE_CHARS);
  const [shown, more] = usePaged(starts, 1);
  return (
    <>
      <pre class="output" tabIndex={0}>
        {visible(text.slice(0, shown.length * PAGE_CHARS).replaceAll("\r\n", "\n"))}
      </pre>
      {more}
    </>
  );
}
