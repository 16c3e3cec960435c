// What the user has changed in the inspector: as the page shows it, and as `direct` is asked for it.
import type { Inspection, Knob, Step, Trial, TunedProperty } from "@clicksmith/protocol";
import { editLine, signedClass } from "../direct-lines.js";

export interface Changes {
  steps: Partial<Record<TunedProperty, Step>>;
  text?: string;
  /** Whether the element should have each class. */
  classes: Record<string, boolean>;
}

/** A shared CSS rule that the user means as a whole. */
export interface WholeRule {
  /** All its selectors, as the source has them. */
  name: string;
  /** The one that matches the element, as the page has it. */
  selector: string;
  property: TunedProperty;
}

export const NO_CHANGES: Changes = { steps: {}, classes: {} };

export function isEmpty({ steps, text, classes }: Changes): boolean {
  return text === undefined && Object.keys({ ...steps, ...classes }).length === 0;
}

export function merged(earlier: Changes, later: Partial<Changes>): Changes {
  return {
    steps: { ...earlier.steps, ...later.steps },
    text: later.text ?? earlier.text,
    classes: { ...earlier.classes, ...later.classes },
  };
}

/** Whether `newer` has a value for all that `older` changes. */
export function covers(newer: Partial<Changes>, { steps, text, classes }: Changes): boolean {
  return (
    (text === undefined || newer.text !== undefined) &&
    Object.keys(steps).every((property) => Object.hasOwn(newer.steps ?? {}, property)) &&
    Object.keys(classes).every((name) => Object.hasOwn(newer.classes ?? {}, name))
  );
}

export function trialOf({ steps, text, classes }: Changes, reach: Trial["reach"]): Trial {
  const styles = Object.fromEntries(Object.entries(steps).map(([property, { css }]) => [property, css]));
  const names = (isWanted: boolean): string[] =>
    Object.keys(classes).filter((name) => classes[name] === isWanted);
  return { styles, reach, text, add: names(true), remove: names(false) };
}

/** One line for each edit that would change something. */
export function linesOf(changes: Changes, seen: Inspection, id: number, rules: WholeRule[] = []): string[] {
  const classes = { ...changes.classes };
  const styles: string[] = [];
  for (const [property, step, knob] of stepsOf(changes, seen)) {
    if (step.className) {
      for (const name of knob.classes) classes[name] = false;
      classes[step.className] = true;
    } else if (step.css !== knob.now.css && step.label !== knob.now.label) {
      // Another property of `.a` may come from another rule than `.a, .b`.
      const rule = rules.findLast(
        (each) =>
          each.selector === knob.rule?.selector &&
          (each.property === property || each.name === each.selector),
      );
      styles.push(editLine("style", id, `${property}=${step.css}${rule ? ` in ${rule.name}` : ""}`));
    }
  }
  const signed = Object.entries(classes)
    .filter(([name, isWanted]) => seen.classes.includes(name) !== isWanted)
    .map(([name, isWanted]) => signedClass(name, isWanted));
  const { text } = changes;
  return [
    ...(text !== undefined && text !== seen.element.el.text ? [editLine("text", id, text)] : []),
    ...(signed.length > 0 ? [editLine("class", id, signed.join(" "))] : []),
    ...styles,
  ];
}

/** Whether the page has the changes from its source now, so that the trial can go. */
export function haveLanded(changes: Changes, before: Inspection, now: Inspection): boolean {
  const hasStep = ([property, step, knob]: [TunedProperty, Step, Knob]): boolean => {
    if (step.className) return knob.now.className === step.className;
    const old = before.knobs[property]?.now;
    return step.label === knob.now.label || knob.now.css !== old?.css || step.css === knob.now.css;
  };
  return (
    stepsOf(changes, now).every(hasStep) &&
    Object.entries(changes.classes).every(([name, isWanted]) => now.classes.includes(name) === isWanted) &&
    (changes.text === undefined || changes.text === now.element.el.text)
  );
}

export function stepsOf({ steps }: Changes, { knobs }: Inspection): [TunedProperty, Step, Knob][] {
  return (Object.keys(steps) as TunedProperty[]).flatMap((property) => {
    const [step, knob] = [steps[property], knobs[property]];
    return step && knob ? [[property, step, knob]] : [];
  });
}

/** The next size up or down or, for a colour, its neighbour in the list. */
export function nextStep({ steps }: Knob, from: Step, direction: 1 | -1): Step | undefined {
  const inOrder = direction === 1 ? steps : steps.toReversed();
  const { size } = from;
  if (size === undefined) return inOrder[inOrder.findIndex(({ label }) => label === from.label) + 1];
  // Computed sizes are rounded.
  return inOrder.find((step) => ((step.size ?? size) - size) * direction > 0.011);
}

/** A typed value: a step's name, or CSS. Where Tailwind sets the property, CSS becomes a class such as `p-[13px]`. */
export function typedStep(property: TunedProperty, { steps, prefix }: Knob, typed: string): Step | undefined {
  const named = steps.find(
    ({ label, className }) => [label, className].includes(typed) || className === `${prefix}-${typed}`,
  );
  if (named) return named;
  const css = [typed.startsWith("--") ? `var(${typed})` : typed, `${typed}px`].find((each) =>
    CSS.supports(property, each),
  );
  if (!css) return undefined;
  const isColor = property.endsWith("color");
  const known = isColor
    ? { color: css }
    : { size: /^[\d.]+(?:px)?$/.test(css) ? Number.parseFloat(css) : undefined };
  if (!prefix) return { label: typed === css || !typed.startsWith("--") ? css : typed, css, ...known };
  // `text-[…]` is a size or a colour, and Tailwind cannot tell which from a variable.
  const hint = /\btext$/.test(prefix) && css.includes("var(") ? (isColor ? "color:" : "length:") : "";
  const className = `${prefix}-[${hint}${css.replaceAll(" ", "_")}]`;
  return { label: className, css, className, ...known };
}
