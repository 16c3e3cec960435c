import type { Knob, Step } from "@clicksmith/protocol";
import type { Match } from "./cascade.js";
import type { Resolver } from "./resolve.js";
import { COLOR, type Tunable } from "./scales.js";
import { classSteps, labelOf, valueSteps } from "./steps.js";
import { classesIn, type Theme } from "./theme.js";

/** Tailwind 3 has no layer to tell its classes by. */
const UTILITY = /^-?(?:[pm][xytblrse]?|gap|[wh]|size|text|font|leading|tracking|bg|rounded)(?:-|$)/;
/** A browser's `line-height: normal`, near enough to step from. */
const NORMAL_LEADING = 1.2;

export interface Inspected {
  element: Element;
  cascade: Match[];
  theme: Theme;
  resolve: Resolver;
}

/** One property's value, where it comes from, and the values to step through. */
export function knobOf(tunable: Tunable, { element, cascade, theme, resolve }: Inspected): Knob {
  const { setBy, scale, replaces, prefix } = tunable;
  const setters = cascade
    .filter(({ rank, properties }) => rank !== undefined && properties.some((name) => setBy.test(name)))
    .sort((a, b) => (b.rank ?? 0) - (a.rank ?? 0));
  const winner = setters.find(({ important }) => important?.some((name) => setBy.test(name))) ?? setters[0];
  const now = currentStep(tunable, element, winner);
  const utilityOf = (match: Match | undefined): string | undefined => {
    const [name = ""] = classesIn(match?.pageSelector ?? "");
    const isUtility = match?.isInUtilities || UTILITY.test(split(name).base);
    return theme.tailwind && isUtility && element.classList.contains(name) ? name : undefined;
  };

  const utility = utilityOf(winner);
  const isPlain =
    winner && !utility && !winner.isInUtilities && (winner.isInline || /[.#]/.test(winner.selector));
  // Tailwind 4's classes are in a layer, so any rule outside one beats them.
  const beatsClasses = theme.tailwind === 4 && winner?.isLayered === false;
  if (!theme.tailwind || isPlain || beatsClasses) {
    const { selector = "*", count = 1, isInline } = winner ?? {};
    const rule = isInline || selector === "*" ? undefined : { selector, count };
    return { now, rule, classes: [], steps: valueSteps(scale, now, theme, resolve) };
  }
  // With `md:px-6` in force, it is that class that steps.
  const { variant, base } = split(utility ?? "");
  const classes = setters
    .flatMap((match) => utilityOf(match) ?? [])
    .filter((name) => split(name).variant === variant && replaces.test(split(name).base));
  const steps = classSteps(tunable, theme, resolve).map((step) => ({
    ...step,
    className: variant + step.className,
  }));
  const label = utility && (prefix !== "leading" || classes.length > 0) ? labelOf(base) : now.label;
  return {
    now: { ...now, label, className: utility },
    prefix: variant + prefix,
    classes: [...new Set(classes)],
    steps,
  };
}

function currentStep({ read, setBy, scale }: Tunable, element: Element, winner: Match | undefined): Step {
  const style = getComputedStyle(element);
  const computed = style.getPropertyValue(read);
  const written = winner?.properties.findLast((name) => setBy.test(name));
  const css =
    winner?.style.getPropertyValue(read) || winner?.style.getPropertyValue(written ?? "") || computed;
  const [, variable] = /^var\((--[\w-]+)\)$/.exec(css) ?? [];
  if (scale === COLOR) {
    const label = variable ?? (computed === "rgba(0, 0, 0, 0)" ? "none" : toHex(computed));
    return { label, css, color: computed };
  }
  const [pixels, fontSize] = [Number.parseFloat(computed), Number.parseFloat(style.fontSize)];
  const size = read === "line-height" ? pixels / fontSize || NORMAL_LEADING : pixels || 0;
  const shown = scale.unit === "em" ? size / fontSize : size;
  const label = Number(shown.toFixed(scale.unit === undefined ? 1 : 3)) + (scale.unit ?? "px");
  return { label: variable ?? (computed.endsWith("%") ? computed : label), css, size };
}

function toHex(color: string): string {
  const [, ...parts] = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(color) ?? [];
  return parts.length > 0
    ? `#${parts.map((part) => Number(part).toString(16).padStart(2, "0")).join("")}`
    : color;
}

/** `md:hover:` and `px-6`. A colon in brackets belongs to its part. */
function split(className: string): { variant: string; base: string } {
  const [, variant = "", base = ""] = /^((?:(?:\[.*?\]|[^:[])*:)*)(.*)$/.exec(className) ?? [];
  return { variant, base };
}
