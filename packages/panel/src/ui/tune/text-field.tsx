import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { caretRequest, keepText } from "../../state/tune/enter.js";
import { selection, shownText, typedText } from "../../state/tune/tuned.js";
import { onEnter } from "../compose/prompt-box.js";

/** The page shows this field's text and caret in the element itself, so it is edited in place. */
export function TextField({ id }: { id: number }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const tellSelection = (): void => {
    const input = field.current;
    const hasFocus = input && document.activeElement === input && document.hasFocus();
    selection.value = hasFocus ? [input.selectionStart ?? 0, input.selectionEnd ?? 0] : undefined;
  };
  useEffect(() => {
    document.addEventListener("selectionchange", tellSelection);
    return () => document.removeEventListener("selectionchange", tellSelection);
  }, []);
  // A field that is taken away gets no blur.
  useLayoutEffect(() => forgetSelection, []);
  const request = caretRequest.value;
  useLayoutEffect(() => {
    // The frame gets the focus from the picker. It never takes it from the app.
    if (!request || !document.hasFocus()) return;
    field.current?.focus();
    field.current?.setSelectionRange(request.at ?? 0, request.at ?? shownText.peek().length);
    tellSelection();
  }, [request]);

  const onKeyDown = (event: KeyboardEvent): void => {
    onEnter(keepText)(event);
    if (event.key !== "Escape" || event.isComposing || typedText.value === undefined) return;
    event.stopPropagation();
    typedText.value = undefined;
  };
  return (
    <label class="row">
      <span class="name">Text</span>
      <input
        ref={field}
        class="grow"
        aria-label={`Text of #${id}`}
        data-typed={typedText.value === undefined ? undefined : ""}
        value={shownText.value}
        onInput={({ currentTarget }) => {
          typedText.value = currentTarget.value;
          tellSelection();
        }}
        onFocus={tellSelection}
        onBlur={forgetSelection}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}

function forgetSelection(): void {
  selection.value = undefined;
}
