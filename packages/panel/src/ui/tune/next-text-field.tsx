import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keepAllText } from "../../state/tune/enter.js";
import { type TuningStop, typeAhead } from "../../state/tune/stops.js";
import { typedText } from "../../state/tune/tuned.js";
import { onEnter } from "../compose/prompt-box.js";

/** Takes the keys from the click on another element until the inspector is there. */
export function NextTextField({ stop }: { stop: TuningStop }): VNode {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const focus = (): void => {
      if (document.hasFocus()) field.current?.focus();
    };
    focus();
    addEventListener("focus", focus);
    return () => removeEventListener("focus", focus);
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    onEnter(keepAllText)(event);
    if (event.key !== "Escape" || event.isComposing) return;
    if (stop.text && !stop.isKept) typeAhead(undefined);
    else if (typedText.value !== undefined) typedText.value = undefined;
    else return;
    event.stopPropagation();
  };
  return (
    <label class="row">
      <span class="name">Text</span>
      <input
        ref={field}
        class="grow"
        aria-label="New text of the next element"
        placeholder="New text of the next element"
        data-typed=""
        value={stop.text ?? ""}
        onInput={({ currentTarget }) => typeAhead(currentTarget.value || undefined)}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}
