// Which CSS properties set which others. Logical sides are read as in a left-to-right, horizontal page.

export const SIDES = ["top", "right", "bottom", "left"];

const SIDES_OF: Record<string, string[]> = {
  "": SIDES,
  inline: ["left", "right"],
  block: ["top", "bottom"],
  "inline-start": ["left"],
  "inline-end": ["right"],
  "block-start": ["top"],
  "block-end": ["bottom"],
  ...Object.fromEntries(SIDES.map((side) => [side, [side]])),
};

/** The shorthands and aliases whose names do not begin their longhands'. */
const ALSO_SETS: Record<string, RegExp> = {
  all: /^[^-]/,
  font: /^line-height$/,
  gap: /^(?:grid-)?(?:row|column)-gap$|^grid-gap$/,
  inset: /^(?:top|right|bottom|left)$/,
  width: /^inline-size$/,
  height: /^block-size$/,
  "border-radius": /^border-.*-radius$/,
  "border-color": /^border-(?:top|right|bottom|left|inline|block)(?:-start|-end)?(?:-color)?$/,
  "border-width": /^border-(?:top|right|bottom|left|inline|block)(?:-start|-end)?(?:-width)?$/,
  "border-style": /^border-(?:top|right|bottom|left|inline|block)(?:-start|-end)?(?:-style)?$/,
  "place-items": /^(?:align|justify)-items$/,
  "place-content": /^(?:align|justify)-content$/,
  "place-self": /^(?:align|justify)-self$/,
};
/** They begin with another property's name, and it does not set them. */
const NOT_LONGHANDS =
  /^(?:--|color-|border-.*radius|border-(?:collapse|spacing)|flex-(?:direction|wrap)|outline-offset|overflow-wrap|transform-)/;

/** For `padding` and `margin` and their longhands, the sides that are set, in the order of their values. */
export function boxOf(property: string): { box: string; sides: string[] } | undefined {
  const [, box, rest = ""] = /^(padding|margin)(?:-(.+))?$/.exec(property) ?? [];
  const sides = SIDES_OF[rest];
  return box && sides ? { box, sides } : undefined;
}

/** Whether a declaration of one has a say in the other. */
export function overlaps(a: string, b: string): boolean {
  const [first, second] = [boxOf(a), boxOf(b)];
  if (first && second)
    return first.box === second.box && first.sides.some((side) => second.sides.includes(side));
  return a === b || sets(a, b) || sets(b, a);
}

function sets(shorthand: string, longhand: string): boolean {
  if (Object.hasOwn(ALSO_SETS, shorthand) && ALSO_SETS[shorthand]?.test(longhand)) return true;
  return longhand.startsWith(`${shorthand}-`) && !NOT_LONGHANDS.test(longhand);
}

/** Splits at the blanks that no bracket encloses. */
export function partsOf(value: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of value) {
    depth += Number(character === "(") - Number(character === ")");
    if (depth === 0 && /\s/.test(character)) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts.filter(Boolean);
}
