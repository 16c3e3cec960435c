// What the inspector knows of each property: who sets it, Tailwind's classes for it, and its usual values.
import type { TunedProperty } from "@clicksmith/protocol";

export interface Scale {
  /** The names of the CSS variables that make up such a scale. */
  variables: RegExp;
  /** The prefixes of the Tailwind classes that share it. */
  prefixes: string;
  /** Tailwind's own, by name. */
  defaults: Record<string, string>;
  /** For plain CSS with no variables. Without any, the steps lie around the present value. */
  ladder?: number[];
  unit?: "" | "em";
}

export interface Tunable {
  /** The computed property that shows its value. */
  read: string;
  /** The properties that have a say in it. */
  setBy: RegExp;
  /** The prefix of its Tailwind classes, and those that a new one replaces. */
  prefix: string;
  replaces: RegExp;
  scale: Scale;
}

const table = (text: string, unit = ""): Record<string, string> =>
  Object.fromEntries(text.split(" ").map((pair) => [pair.split(":")[0], pair.split(":")[1] + unit]));
const QUARTERS = [
  0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52,
  56, 60, 64, 72, 80, 96,
];

const SPACE: Scale = {
  variables: /(?<!letter-)spac(?:e|ing)|gap|gutter|^--size-\d/,
  prefixes: "[pm][xytblr]?|gap",
  defaults: Object.fromEntries(QUARTERS.map((n) => [n, `calc(var(--spacing, 0.25rem) * ${n})`])),
  ladder: QUARTERS.map((n) => n * 4),
};
const SIZE: Scale = { ...SPACE, variables: /^$/, ladder: undefined };
const RADIUS: Scale = {
  variables: /radi(?:us|i)|rounded/,
  prefixes: "rounded",
  defaults: table("none:0 xs:2 sm:4 md:6 lg:8 xl:12 2xl:16 3xl:24 4xl:32 full:9999", "px"),
  ladder: [0, 2, 4, 6, 8, 10, 12, 14, 16, 20, 24, 32, 48, 9999],
};
/** Tailwind 3 has other names at the small end. The empty name is plain `rounded`. */
export const RADIUS_3 = table("none:0 sm:2 :4 md:6 lg:8 xl:12 2xl:16 3xl:24 full:9999", "px");
const TEXT: Scale = {
  variables: /font-size|^--(?:text|fs|step)-(?!.*--)/,
  prefixes: "text",
  defaults: table(
    "xs:.75 sm:.875 base:1 lg:1.125 xl:1.25 2xl:1.5 3xl:1.875 4xl:2.25 5xl:3 6xl:3.75 7xl:4.5 8xl:6 9xl:8",
    "rem",
  ),
  ladder: [
    10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 22, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 72, 80, 96,
  ],
};
const WEIGHT: Scale = {
  variables: /weight/,
  prefixes: "font",
  defaults: table(
    "thin:100 extralight:200 light:300 normal:400 medium:500 semibold:600 bold:700 extrabold:800 black:900",
  ),
  ladder: [100, 200, 300, 400, 500, 600, 700, 800, 900],
  unit: "",
};
const LEADING: Scale = {
  variables: /^--(?!text-).*(?:leading|line-?height)/,
  prefixes: "leading",
  defaults: table("none:1 tight:1.25 snug:1.375 normal:1.5 relaxed:1.625 loose:2"),
  ladder: [0.9, 1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2],
  unit: "",
};
const TRACKING: Scale = {
  variables: /^--(?!text-).*(?:tracking|letter-?spacing)/,
  prefixes: "tracking",
  defaults: table("tighter:-.05 tight:-.025 normal:0 wide:.025 wider:.05 widest:.1", "em"),
  ladder: [-0.06, -0.05, -0.04, -0.03, -0.02, -0.01, 0, 0.01, 0.02, 0.04, 0.06, 0.08, 0.1],
  unit: "em",
};
export const COLOR: Scale = { variables: /./, prefixes: "text|bg|border|fill", defaults: {} };

function tunable(read: string, setBy: string, prefix: string, scale: Scale, replaces = prefix): Tunable {
  return {
    read,
    prefix,
    scale,
    setBy: RegExp(`^(?:${setBy})$`),
    replaces: RegExp(`^-?(?:${replaces})(?:-|$)`),
  };
}

export const TUNABLES: Record<TunedProperty, Tunable> = {
  "padding-inline": tunable("padding-left", "padding(-inline.*|-left|-right)?", "px", SPACE, "p[xlrse]"),
  "padding-block": tunable("padding-top", "padding(-block.*|-top|-bottom)?", "py", SPACE, "p[ytb]"),
  "margin-top": tunable("margin-top", "margin(-block|-block-start|-top)?", "mt", SPACE),
  "margin-bottom": tunable("margin-bottom", "margin(-block|-block-end|-bottom)?", "mb", SPACE),
  gap: tunable("column-gap", "(row-|column-)?gap", "gap", SPACE),
  "border-radius": tunable("border-top-left-radius", "border-.*radius", "rounded", RADIUS),
  width: tunable("width", "width", "w", SIZE),
  height: tunable("height", "height", "h", SIZE),
  "font-size": tunable("font-size", "font(-size)?", "text", TEXT),
  "font-weight": tunable("font-weight", "font(-weight)?", "font", WEIGHT),
  "line-height": tunable("line-height", "font|line-height", "leading", LEADING),
  "letter-spacing": tunable("letter-spacing", "letter-spacing", "tracking", TRACKING),
  color: tunable("color", "color", "text", COLOR),
  "background-color": tunable("background-color", "background(-color)?", "bg", COLOR),
};
