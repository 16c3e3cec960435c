import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { visible } from "../kit/message.js";
import { usePaged } from "../kit/paged.js";
import { KeepBox } from "./keep-box.js";
import { type DiffLine, hunkOf } from "./patch.js";
import type { Parts } from "./use-parts.js";

type Highlight = (line: string, path: string) => ComponentChildren;

const LINE_CHARS = 2000;
const TAGS = { added: "ins", removed: "del", kept: "span", gap: "span" } as const;

export function DiffLines({ path, lines, parts }: { path: string; lines: DiffLine[]; parts?: Parts }): VNode {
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
    // A file's own box serves for its only hunk.
    const hunks = parts?.byPath.get(path)?.hunks ?? [];
    const seen = new Set(hunks.length > 1 ? [] : hunks);
    return shown.map((line) => {
      const { kind, text, number } = line;
      const hunk = hunkOf(line, hunks);
      const isFirst = hunk && !seen.has(hunk) && seen.add(hunk);
      const Tag = TAGS[kind];
      const code = kind === "gap" ? text : text.slice(indent);
      const rest = code.length - LINE_CHARS;
      return (
        <div
          class={kind}
          data-number={number}
          data-dropped={(hunk && !parts?.kept.has(hunk.id)) || undefined}
        >
          <Tag>
            {kind === "gap" ? code : highlight(visible(code.slice(0, LINE_CHARS)), path)}
            {rest > 0 && <span class="tag">{rest.toLocaleString("en")} more characters</span>}
          </Tag>
          {parts && isFirst && (
            <KeepBox
              label={`Keep the change at line ${hunk.newStart} of ${path}`}
              own={[hunk.id]}
              parts={parts}
            />
          )}
        </div>
      );
    });
  }, [lines, shown.length, highlight, parts]);

  return (
    <>
      <div class="diff mono">{rows}</div>
      {more}
    </>
  );
}
