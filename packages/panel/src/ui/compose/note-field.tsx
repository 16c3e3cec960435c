import { LIMITS, type Element as Mark } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { tellPage } from "../../browser/page-channel.js";
import { marks } from "../../state/marks.js";
import { hasNotes, isPromptANote, noteOf, setNote, takesNotes } from "../../state/notes.js";
import { send } from "../../state/request.js";
import { onEnter } from "./prompt-box.js";

/** An empty one shows only where it is looked for: among other notes, or with the mark's details. */
export function NoteField({ mark, isOpen }: { mark: Mark; isOpen: boolean }): VNode | null {
  const { id } = mark;
  const [hasFocus, setFocus] = useState(false);
  const note = noteOf(mark);
  const isInPrompt = isPromptANote.value && marks.value.at(-1)?.id === id;
  const isOffered = takesNotes.value && (isOpen || (hasNotes.value && !isInPrompt));
  if (!note && !hasFocus && !isOffered) return null;
  const follow = (isFocused: boolean): void => {
    setFocus(isFocused);
    tellPage({ type: "highlight", id: isFocused ? id : null });
  };
  return (
    <textarea
      class="note"
      aria-label={`Note on #${id}`}
      rows={1}
      maxLength={LIMITS.noteChars}
      placeholder="Add a note"
      value={note}
      onInput={({ currentTarget }) => setNote(id, currentTarget.value)}
      onKeyDown={onEnter(send)}
      onFocus={() => follow(true)}
      onBlur={() => follow(false)}
    />
  );
}
