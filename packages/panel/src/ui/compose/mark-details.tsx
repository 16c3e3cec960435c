import { type Element as Mark, targetOf } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  classChanges,
  isEdits,
  isWholeText,
  readEdit,
  withClassChanges,
  writeEdit,
} from "../../state/direct-lines.js";
import { isDirectDraft, prompt } from "../../state/draft.js";
import { otherPlacesOf } from "../../state/places.js";
import { send } from "../../state/request.js";
import { canTune, tune } from "../../state/tune/enter.js";
import { Place } from "../kit/place.js";
import { onEnter } from "./prompt-box.js";
import { ScopeChoice } from "./scope-choice.js";

export function MarkDetails({ mark }: { mark: Mark }): VNode {
  const { id, instance, region } = mark;
  const target = targetOf(mark);
  const others = otherPlacesOf(mark);
  // An exact edit changes a whole element, and only at a line that is certain.
  const isEditable = target && !target.guess && !region;

  return (
    <div class="details">
      {isEditable && <DirectFields mark={mark} />}
      {canTune(mark) && (
        <>
          <span>Look</span>
          <button type="button" class="button small" onClick={() => void tune(id)}>
            Tune spacing, type and color
          </button>
        </>
      )}
      {!instance && (
        <>
          <span>Change</span>
          <ScopeChoice mark={mark} />
        </>
      )}
      {others.length > 0 && (
        <>
          <span class="also">Also</span>
          <ul aria-label={`Other places of #${id}`}>
            {others.map(({ label, place }) => (
              <li class="row">
                <small class="cut">{label}</small>
                <Place {...place} />
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

function DirectFields({ mark: { id, el } }: { mark: Mark }): VNode {
  const [text, classes] = [el.text ?? "", el.attrs?.class ?? ""];
  const write = (verb: "text" | "class", value: string | undefined): void => {
    prompt.value = writeEdit(prompt.value, verb, id, value);
    isDirectDraft.value = isEdits(prompt.value);
  };
  return (
    <>
      {isWholeText(text) && (
        <Field
          label="Text"
          id={id}
          value={readEdit(prompt.value, "text", id) ?? text}
          onInput={(next) => write("text", next === text ? undefined : next)}
        />
      )}
      <Field
        label="Classes"
        id={id}
        value={withClassChanges(classes, readEdit(prompt.value, "class", id) ?? "")}
        onInput={(next) => write("class", classChanges(classes, next))}
      />
    </>
  );
}

interface FieldProps {
  label: string;
  id: number;
  value: string;
  onInput: (value: string) => void;
}

function Field({ label, id, value, onInput }: FieldProps): VNode {
  // The prompt holds a normalized copy of the text, which must not replace the field's value during typing.
  const [typed, setTyped] = useState<string>();
  return (
    <>
      <span>{label}</span>
      <input
        aria-label={`${label} of #${id}`}
        spellcheck={false}
        value={typed ?? value}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onInput(currentTarget.value);
        }}
        onBlur={() => setTyped(undefined)}
        onKeyDown={onEnter(send)}
      />
    </>
  );
}
