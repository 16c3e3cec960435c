import { DIRECT, type Element as Mark, TUNED_PROPERTIES } from "@clicksmith/protocol";
import { Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { showSide } from "../../state/preview.js";
import { prepare } from "../../state/request.js";
import { allowsPreview, includeUncommitted } from "../../state/settings.js";
import { stored } from "../../state/stored.js";
import { finishTuning, hasText } from "../../state/tune/enter.js";
import { dismiss, refusals } from "../../state/tune/refusals.js";
import { remediesOf } from "../../state/tune/remedies.js";
import { nextStop } from "../../state/tune/stops.js";
import { inspection, obstacle, tunedRun, typedText, wholeRules } from "../../state/tune/tuned.js";
import { isSettled, undo, undoableTurn } from "../../state/tune/turns.js";
import { ScopeChoice } from "../compose/scope-choice.js";
import { IconButton } from "../kit/controls.js";
import { Message } from "../kit/message.js";
import { Notice } from "../kit/notice.js";
import { Screen } from "../shell/screen.js";
import { ClassField } from "./class-field.js";
import { KnobField } from "./knob-field.js";
import { NextTextField } from "./next-text-field.js";
import { TextField } from "./text-field.js";

/** It gets the focus again on the next element, and after a reload. */
const lastField = stored<string | null>("lastKnob", "tab", null);

/** The inspector. It stays as it is while turns come and go, so that no control moves from under the pointer. */
export function TuneScreen({ mark }: { mark: Mark }): VNode {
  const seen = inspection.value;
  const next = nextStop.value;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A snapshot of uncommitted work writes to the repository, which merely looking must not.
    if (!tunedRun.peek() && !includeUncommitted.peek()) prepare({ execution: { agentId: DIRECT } });
    addEventListener("keydown", undoOnKey);
    return () => removeEventListener("keydown", undoOnKey);
  }, []);
  useLayoutEffect(() => {
    const focus = (): void => {
      if (!document.hasFocus() || document.activeElement !== document.body) return;
      const fields = [...(box.current?.querySelectorAll<HTMLElement>("[role=spinbutton]:enabled") ?? [])];
      const typedIn = box.current?.querySelector<HTMLElement>("[data-typed]");
      (typedIn ?? fields.find(({ ariaLabel }) => ariaLabel === lastField.peek()) ?? fields[0])?.focus();
    };
    focus();
    addEventListener("focus", focus);
    return () => removeEventListener("focus", focus);
  }, [Boolean(seen), obstacle.value, Boolean(next)]);

  const title = (
    <>
      <span class="chip">#{mark.id}</span>
      <h1 class="cut">Tune {mark.el.tag}</h1>
    </>
  );
  return (
    <Screen title={title} footer={<Footer mark={mark} />}>
      {next && (
        <div class="tune">
          <NextTextField stop={next} />
        </div>
      )}
      <div class="stack tune" ref={box} inert={obstacle.value !== undefined || next !== undefined}>
        {hasText.value && !next && <TextField id={mark.id} />}
        {seen === null && <p class="muted">#{mark.id} is not in the page right now.</p>}
        {seen !== null && (
          <div class="knobs" onFocusIn={({ target }) => (lastField.value = (target as Element).ariaLabel)}>
            {TUNED_PROPERTIES.map((property) => (
              <KnobField key={property} property={property} knob={seen?.knobs[property]} />
            ))}
          </div>
        )}
        {seen && <ClassField seen={seen} />}
        <div class="row reach">
          <span class="name">Change</span>
          <ScopeChoice mark={mark} />
          {wholeRules.value.length > 0 && (
            <button
              type="button"
              class="link cut"
              title="Press to stop"
              onClick={() => (wholeRules.value = [])}
            >
              and every <code>{[...new Set(wholeRules.value.map(({ name }) => name))].join(", ")}</code>
            </button>
          )}
        </div>
      </div>
    </Screen>
  );
}

function Footer({ mark }: { mark: Mark }): VNode {
  const status = statusText(mark);
  return (
    <>
      {refusals.value.map((refusal) => (
        <Notice
          key={refusal.message}
          tone={refusal.tone}
          message={refusal.message}
          files={refusal.files}
          remedies={remediesOf(refusal, mark)}
          onDismiss={() => dismiss(refusal)}
        />
      ))}
      <Obstacle />
      <div class="row">
        <small class="cut grow" role="status" aria-label="Last edit" title={status.replaceAll("`", "")}>
          <Message text={status} />
        </small>
        <IconButton
          icon={Undo2}
          label="Undo"
          hint="Ctrl/⌘ Z"
          disabled={isSettled.value && !undoableTurn.value}
          onClick={undo}
        />
        <button type="button" class="button primary" onClick={() => finishTuning()}>
          Done
        </button>
      </div>
    </>
  );
}

function statusText({ id }: Mark): string {
  if (typedText.value !== undefined) return `Enter keeps the text of #${id}, and Esc drops it.`;
  if (!isSettled.value) return "Editing the source…";
  const [, place] = /`([^`]+:\d+)`/.exec(undoableTurn.value?.reply ?? "") ?? [];
  return place
    ? `Edited \`${place.split("/").at(-1)}\`, not applied`
    : "Your files change only when you apply.";
}

function Obstacle(): VNode | null {
  const run = tunedRun.value;
  if (!run || !obstacle.value) return null;
  if (obstacle.value === "working")
    return <Notice tone="idle" message="You can tune when this turn has ended." />;
  const take = (): void => {
    if (run.agentId !== DIRECT) allowsPreview.value = true;
    void showSide(run.runId, "after");
  };
  const risk = run.agentId === DIRECT || allowsPreview.value ? "" : " The new code will run with your login.";
  return (
    <Notice
      tone="idle"
      message={`Tuning goes on from this run's result, so the page must show it.${risk}`}
      remedies={[{ label: "Show preview", take }]}
    />
  );
}

/** A field with unsent typing keeps the key for its own undo. */
function undoOnKey(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, shiftKey, target } = event;
  if (key !== "z" || !(ctrlKey || metaKey) || shiftKey || (target as Element).matches("[data-typed]")) return;
  event.preventDefault();
  if (!event.repeat) undo();
}
