import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { visible } from "../kit/message.js";
import { usePaged } from "../kit/paged.js";
import type { DiffLine } from "./patch.js";

type Highlight = (line: string, path: string) => ComponentChildren;

const LINE_CHARS = 2000;
const TAGS = { added: "ins", removed: "del", kept: "span", gap: "span" } as const;

export function DiffLines({ path, lines }: { path: string; lines: DiffLine[] }): VNode {
  const [shown, more] = usePaged(lines, 200);
  const [{ highlight }, setHighlighter] = useState<{ highlight: Highlight }>({ highlight: (line) => line });
  useEffect(() => void import("./highlight.js").then(setHighlighter, console.warn), []);

  const rows = useMemo(() => {
    // The panel is narrow, so the indent that every line shares is left out.
    const indent = shown.reduce(
      (least, { kind, text }) =>
        kind === "gap" || !text.trim() ? least : Math.min(least, text.search(/\S/)),
      80,
    );
    return shown.map(({ kind, text, number }) => {
      const Tag = TAGS[kind];
      const code = kind === "gap" ? text : text.slice(indent);
      const rest = code.length - LINE_CHARS;
      return (
        <div class={kind} data-number={number}>
          <Tag>
            {kind === "gap" ? code : highlight(visible(code.slice(0, LINE_CHARS)), path)}
            {rest > 0 && <span class="tag">{rest.toLocaleString("en")} more characters</span>}
          </Tag>
        </div>
      );
    });
  }, [lines, shown.length, highlight]);

  return (
    <>
      <div class="diff mono">{rows}</div>
      {more}
    </>
  );
}
