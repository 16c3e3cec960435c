import type { Step } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props {
  name: string;
  steps: Step[];
  shown: Step | undefined;
  onStep: (step: Step) => void;
  onColor: (hex: string) => void;
}

/** A swatch that opens the project's colours. */
export function Palette({ name, steps, shown, onStep, onColor }: Props): VNode {
  const id = useId();
  return (
    <>
      <button
        type="button"
        class="swatch"
        aria-label={`Choose: ${name}`}
        popovertarget={id}
        disabled={!shown}
        style={{ "--swatch": shown?.color }}
      />
      <div id={id} class="palette" popover="auto" role="group" aria-label={`Colors: ${name}`}>
        {steps.map((step) => (
          <button
            type="button"
            class="swatch"
            aria-label={step.label}
            aria-pressed={step.label === shown?.label}
            title={step.label}
            style={{ "--swatch": step.color }}
            onClick={() => onStep(step)}
          />
        ))}
        <input
          type="color"
          aria-label="Another color"
          title="Another color"
          onInput={({ currentTarget }) => onColor(currentTarget.value)}
        />
      </div>
    </>
  );
}
