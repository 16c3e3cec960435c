import type { Step } from "@clicksmith/protocol";
import type { Resolver } from "./resolve.js";
import { COLOR, RADIUS_3, type Scale, type Tunable } from "./scales.js";
import type { Theme } from "./theme.js";

const MAX_STEPS = 200;
/** Fewer variables than this are no scale. */
const LEAST_VARIABLES = 3;
const MAX_LABEL_CHARS = 8;
const PIXELS_A_STEP = 4;

/**
 * The project's Tailwind scale. The page has only the classes that are in use, so Tailwind's defaults fill the gaps,
 * unless those classes show that the project has replaced them.
 */
export function classSteps({ scale, prefix }: Tunable, theme: Theme, resolve: Resolver): Step[] {
  const isColor = scale === COLOR;
  const pattern = RegExp(`^(?:${scale.prefixes})(?:-([\\w.-]+))?$`);
  const used = new Map<string, string>();
  for (const [className, style] of theme.classes) {
    const [found, name = ""] = pattern.exec(className) ?? [];
    const [, property = "", value = ""] =
      (found && /(?:^|; )([a-z][\w-]*): ([^;]+)/.exec(style.cssText)) || [];
    // `leading-6` is a length, and does not go up with the factors.
    const isOther =
      prefix === "leading" ? /^\d/.test(name) : /^(?:[xy](?:-|$)|[trblse]{1,2}(?:-|$))/.test(name);
    if (value && !isOther && /color|fill/.test(property) === isColor) used.set(name, value);
  }
  for (const name of isColor ? theme.variables : [])
    if (name.startsWith("--color-")) used.set(name.slice("--color-".length), `var(${name})`);

  const defaults = prefix === "rounded" && theme.tailwind === 3 ? RADIUS_3 : scale.defaults;
  const usual = [...used].filter(([name]) => name !== "full" && name in defaults);
  const isChanged = usual.some(([name, css]) => resolve.size(css) !== resolve.size(defaults[name] ?? ""));
  // A theme of version 4 adds to the defaults, and one of version 3 may take their place.
  const hasOwnNames =
    usual.length === 0 && [...used.keys()].filter((name) => resolve.size(used.get(name) ?? "")).length > 2;
  const isReplaced = hasOwnNames || (isChanged && theme.tailwind === 3);
  const all = new Map([...(isReplaced ? [] : Object.entries(defaults)), ...used]);
  if (prefix === "rounded") all.set("none", "0px");
  const steps = [...all].map(([name, css]) => ({
    label: labelOf(name ? `${prefix}-${name}` : prefix),
    css,
    className: name ? `${prefix}-${name}` : prefix,
  }));
  return measured(steps, scale, resolve);
}

/** The project's variables of this kind or, if it has none, round values in the unit that the rule uses. */
export function valueSteps(scale: Scale, now: Step, theme: Theme, resolve: Resolver): Step[] {
  const named = theme.variables.filter((name) => scale.variables.test(name));
  const variables = measured(
    named.map((name) => ({ label: name, css: `var(${name})` })),
    scale,
    resolve,
  );
  if (scale === COLOR || variables.length >= LEAST_VARIABLES) return variables;

  const near = Math.round((now.size ?? 0) / PIXELS_A_STEP);
  const around = Array.from(
    { length: MAX_STEPS },
    (_, index) => (near + index - MAX_STEPS / 2) * PIXELS_A_STEP,
  );
  const rem = /[\d.]rem/.test(now.css) ? resolve.size("1rem") : undefined;
  const write = (value: number): string => {
    if (value === 0 || scale.unit !== undefined) return value === 0 ? "0" : value + (scale.unit ?? "");
    return rem ? `${Number((value / rem).toFixed(4))}rem` : `${value}px`;
  };
  const values = scale.ladder ?? around.filter((value) => value >= 0);
  const steps = values.map((value) => ({ label: value + (scale.unit ?? "px"), css: write(value) }));
  return measured(steps, scale, resolve);
}

/** A long class goes by its name alone, since the field's label says the rest. */
export function labelOf(className: string): string {
  return className.length > MAX_LABEL_CHARS ? className.replace(/^[a-z]+-/, "") : className;
}

function measured(steps: Step[], scale: Scale, resolve: Resolver): Step[] {
  const known = steps.flatMap((step) => {
    const [size, color] = scale === COLOR ? [undefined, resolve.color(step.css)] : [resolve.size(step.css)];
    return size === undefined && color === undefined ? [] : { ...step, size, color };
  });
  const byName = (a: Step, b: Step): number => a.label.localeCompare(b.label, "en", { numeric: true });
  return known.sort((a, b) => (a.size ?? 0) - (b.size ?? 0) || byName(a, b)).slice(0, MAX_STEPS);
}
