import type { TurnResult } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { daemon } from "../../daemon/connection.js";
import { Disclosure } from "../kit/disclosure.js";
import { useLoaded } from "../kit/loaded.js";
import { count, visible } from "../kit/message.js";
import { usePaged } from "../kit/paged.js";
import { Path } from "../kit/place.js";
import { DiffLines } from "./diff-lines.js";
import { parseFile, splitPatch } from "./patch.js";

const PAGE = 30;
/** Up to this many files start open. */
const FEW = 3;

export function Changes({
  runId,
  result: { turn, tree, files },
}: {
  runId: string;
  result: TurnResult;
}): VNode {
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
            <ChangedFile key={section} section={section} opens={matches.length <= FEW} />
          ))}
        </ul>
      )}
      {more}
    </section>
  );
}

function ChangedFile({ section, opens }: { section: string; opens: boolean }): VNode {
  const { path, notes, lines, added, removed } = useMemo(() => parseFile(section), [section]);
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
    <li>
      <Disclosure summary={summary} opens={opens}>
        {notes.length > 0 && <small class="notes">{visible(notes.join(" · "))}</small>}
        {lines.length > 0 && <DiffLines path={path} lines={lines} />}
      </Disclosure>
    </li>
  );
}
