import type { Element as Mark } from "@clicksmith/protocol";
import { DIRECT } from "@clicksmith/protocol";
import { computed, useComputed } from "@preact/signals";
import { Pencil, SlidersHorizontal, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { tellPage } from "../../browser/page-channel.js";
import { mention } from "../../state/draft.js";
import { marks, openMark, removeMark } from "../../state/marks.js";
import { hasNotes, mayBecomeNote } from "../../state/notes.js";
import { mainPlaceOf } from "../../state/places.js";
import { provider } from "../../state/recipient.js";
import { canTune, tune } from "../../state/tune/enter.js";
import { unsavedCount } from "../../state/unsaved-marks.js";
import { IconButton } from "../kit/controls.js";
import { count } from "../kit/message.js";
import { Place } from "../kit/place.js";
import { MarkDetails } from "./mark-details.js";
import { NoteField } from "./note-field.js";
import { ScopeChoice } from "./scope-choice.js";

/** `direct` is driven by a mark's fields, so the newest mark starts open for it. */
const opened = computed(
  () => openMark.value ?? (provider.value?.id === DIRECT ? marks.value.at(-1)?.id : undefined),
);

/** Every mark is listed, because Send sends exactly these. */
export function MarkList(): VNode {
  return (
    <>
      {marks.value.length > 0 && (
        <ul class="marks card" aria-label="Marks">
          {marks.value.map((mark) => (
            <MarkRow key={mark.id} mark={mark} />
          ))}
        </ul>
      )}
      <Unsaved />
      <NoteHint />
    </>
  );
}

function Unsaved(): VNode | false {
  return unsavedCount.value > 0 && <p class="muted late">Saving {count(unsavedCount.value, "mark")}…</p>;
}

function NoteHint(): VNode | null {
  const newest = marks.value.at(-1);
  if (!newest || !mayBecomeNote.value || hasNotes.value) return null;
  return <small class="hint">Mark another, and your words stay with #{newest.id} as its note.</small>;
}

function MarkRow({ mark }: { mark: Mark }): VNode {
  const { id, screenshot, stale } = mark;
  const [name, words] = captionOf(mark);
  // A component that reads a signal is drawn again only when that or its props change.
  const isOpen = useComputed(() => opened.value === id).value;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen) row.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  const place = mainPlaceOf(mark);
  const toggle = (): void => {
    openMark.value = isOpen ? 0 : id;
    if (!isOpen) tellPage({ type: "highlight", id, scroll: true });
  };

  return (
    <li
      ref={row}
      onPointerEnter={() => tellPage({ type: "highlight", id })}
      onPointerLeave={() => tellPage({ type: "highlight", id: null })}
    >
      <div class="row mark">
        <button type="button" class="chip" title="Mention in the prompt" onClick={() => mention(id)}>
          #{id}
        </button>
        <div class="grow">
          <p class="cut">
            <span class="strong">{name}</span> {words}
          </p>
          <p class="row muted">
            {place ? <Place {...place} /> : <small>No source line was found</small>}
            {place?.guess && <span class="tag">a guess</span>}
            {mark.scope === "component" && !mark.instance && <span class="tag">component</span>}
            {stale && (
              <span class="tag" data-tone="waiting">
                line changed
              </span>
            )}
          </p>
        </div>
        {screenshot && <img class="shot" src={screenshot} alt="" loading="lazy" />}
        <div class="row tools">
          {canTune(mark) && (
            <IconButton
              icon={SlidersHorizontal}
              label={`Tune #${id}`}
              hint="by eye, with no model"
              onClick={() => void tune(id)}
            />
          )}
          <IconButton icon={Pencil} label={`Edit #${id}`} aria-expanded={isOpen} onClick={toggle} />
          <IconButton icon={X} label={`Remove #${id}`} onClick={() => void removeMark(id)} />
        </div>
      </div>
      <NoteField mark={mark} isOpen={isOpen} />
      {mark.instance && (
        <div class="row scope">
          <small>Change</small>
          <ScopeChoice mark={mark} />
        </div>
      )}
      {isOpen && <MarkDetails mark={mark} />}
    </li>
  );
}

function captionOf({ el, region }: Mark): [name: string, words?: string] {
  if (!region) return [el.tag, el.label ?? el.text];
  return region.kind === "text"
    ? ["Text", `“${region.text}”`]
    : ["Area", `${region.w} × ${region.h} in ${el.tag}`];
}
