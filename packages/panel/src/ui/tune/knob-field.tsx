import type { Knob, Step, TunedProperty } from "@clicksmith/protocol";
import { Minus, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { failure } from "../../state/failure.js";
import { nextStep, typedStep } from "../../state/tune/changes.js";
import { unlanded } from "../../state/tune/tuned.js";
import { change } from "../../state/tune/turns.js";
import { onEnter } from "../compose/prompt-box.js";
import { IconButton } from "../kit/controls.js";
import { Palette } from "./palette.js";

const NAMES: Record<TunedProperty, string> = {
  "padding-inline": "Padding X",
  "padding-block": "Padding Y",
  "margin-top": "Margin ↑",
  "margin-bottom": "Margin ↓",
  gap: "Gap",
  "border-radius": "Radius",
  width: "Width",
  height: "Height",
  "font-size": "Font size",
  "font-weight": "Weight",
  "line-height": "Leading",
  "letter-spacing": "Tracking",
  color: "Color",
  "background-color": "Fill",
};
const DIRECTIONS: Partial<Record<string, 1 | -1>> = { ArrowUp: 1, ArrowDown: -1 };

/** One property. With no `knob` it does not apply to this element, and keeps its place. */
export function KnobField({ property, knob }: { property: TunedProperty; knob: Knob | undefined }): VNode {
  const [typed, setTyped] = useState<string>();
  const name = NAMES[property];
  const current = (): Step | undefined => unlanded.value.steps[property] ?? knob?.now;
  const shown = current();
  const choose = (step: Step | undefined, pauseMs?: number): void => {
    setTyped(undefined);
    if (step) change({ steps: { [property]: step } }, pauseMs);
  };
  const step = (direction: 1 | -1): void => {
    const from = current();
    if (knob && from) choose(nextStep(knob, { ...from, size: from.size ?? knob.now.size }, direction));
  };
  const chooseTyped = (text: string | undefined, pauseMs?: number): void => {
    if (!knob || !text) return setTyped(undefined);
    const found = typedStep(property, knob, text);
    if (found) choose(found, pauseMs);
    else
      failure.value = {
        tone: "waiting",
        message: `\`${text}\` is not a value for ${property}.`,
        remedies: [],
      };
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    onEnter(() => chooseTyped(typed?.trim(), 0))(event);
    const direction = DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    step(direction);
  };
  const stepper = (direction: 1 | -1): VNode => (
    <IconButton
      icon={direction === 1 ? Plus : Minus}
      label={`${direction === 1 ? "More" : "Less"}: ${name}`}
      tabIndex={-1}
      disabled={!knob}
      onClick={() => step(direction)}
    />
  );

  const isColor = property.endsWith("color");
  return (
    <div class="knob">
      <span class="name" title={property}>
        {name}
      </span>
      <div class="stepper">
        {isColor ? (
          <Palette
            name={name}
            steps={knob?.steps ?? []}
            shown={shown}
            onStep={choose}
            onColor={chooseTyped}
          />
        ) : (
          stepper(-1)
        )}
        <input
          role="spinbutton"
          aria-label={name}
          aria-valuenow={shown?.size}
          aria-valuetext={shown?.label}
          title={knob?.rule ? `${shown?.label}, from ${knob.rule.selector}` : shown?.label}
          data-typed={typed === undefined ? undefined : ""}
          spellcheck={false}
          disabled={!knob}
          value={typed ?? shown?.label ?? ""}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onBlur={() => setTyped(undefined)}
          onKeyDown={onKeyDown}
        />
        {!isColor && stepper(1)}
      </div>
    </div>
  );
}
