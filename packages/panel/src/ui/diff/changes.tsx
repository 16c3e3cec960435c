import type { Run, TurnResult } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { daemon } from "../../daemon/connection.js";
import { partsOf } from "../../state/kept.js";
import { Disclosure } from "../kit/disclosure.js";
import { useLoaded } from "../kit/loaded.js";
import { count, visible } from "../kit/message.js";
import { usePaged } from "../kit/paged.js";
import { Path } from "../kit/place.js";
import { DiffLines } from "./diff-lines.js";
import { KeepBox } from "./keep-box.js";
import { parseFile, splitPatch } from "./patch.js";
import { type Parts, useParts } from "./use-parts.js";

const PAGE = 30;
/** Up to this many files start open. */
const FEW = 3;

export function Changes({ run, result: { turn, tree, files } }: { run: Run; result: TurnResult }): VNode {
  const { runId } = run;
  const parts = useParts(run, turn);
  const sections = useLoaded(`${runId} ${turn} ${tree}`, async () =>
    splitPatch(await daemon().getDiff(runId, { turn })),
  );
  const [filter, setFilter] = useState("");
  const wanted = filter.toLowerCase();
  const matches =
    sections?.filter((section) => section.slice(0, section.indexOf("\n")).toLowerCase().includes(wanted)) ??
    [];
  const [shown, more] = usePaged(matches, PAGE);
  if (files.length === 0) return <p class="muted">No file was changed.</p>;

  return (
    <section aria-label="Changes">
      <div class="row heading">
        <h2 class="grow">{count(files.length, "file")} changed</h2>
        {parts && <KeptCount parts={parts} />}
        {files.length > PAGE && (
          <input
            type="search"
            aria-label="Filter files"
            placeholder="Filter"
            onInput={(event) => setFilter(event.currentTarget.value)}
          />
        )}
      </div>
      {shown.length > 0 && (
        <ul class="card files">
          {shown.map((section) => (
            <ChangedFile key={section} section={section} opens={matches.length <= FEW} parts={parts} />
          ))}
        </ul>
      )}
      {more}
    </section>
  );
}

function KeptCount({ parts: { all, kept, set } }: { parts: Parts }): VNode {
  const keepsAll = kept.size === all.length;
  return (
    <>
      <small role="status">{!keepsAll && `${kept.size} of ${count(all.length, "change")} kept`}</small>
      {set && (
        <button type="button" class="link" onClick={() => set(all, !keepsAll)}>
          {keepsAll ? "Drop all" : "Keep all"}
        </button>
      )}
    </>
  );
}

function ChangedFile({ section, opens, parts }: { section: string; opens: boolean; parts?: Parts }): VNode {
  const { path, notes, lines, added, removed } = useMemo(() => parseFile(section), [section]);
  const file = parts?.byPath.get(path);
  const own = file && partsOf(file);
  const summary = (
    <>
      <span class="mono grow row">
        <Path path={path} />
      </span>
      {added > 0 && <span class="mono plus">+{added}</span>}
      {removed > 0 && <span class="mono minus">−{removed}</span>}
    </>
  );
  return (
    <li data-dropped={own?.every((part) => !parts?.kept.has(part)) || undefined}>
      {parts && own && <KeepBox label={`Keep ${path}`} own={own} parts={parts} />}
      <Disclosure summary={summary} opens={opens}>
        {notes.length > 0 && <small class="notes">{visible(notes.join(" · "))}</small>}
        {lines.length > 0 && <DiffLines path={path} lines={lines} parts={parts} />}
      </Disclosure>
    </li>
  );
}
