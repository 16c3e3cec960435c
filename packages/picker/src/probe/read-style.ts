const RESOLVED =
  `color background-color background-image font-family font-size font-weight font-style line-height letter-spacing
   text-align text-transform text-decoration-line white-space text-overflow padding gap border-width border-radius
   box-shadow opacity filter visibility display position z-index overflow flex-direction flex-wrap flex-grow order
   align-items align-self justify-content object-fit list-style-type cursor pointer-events rotate scale translate
   grid-column grid-row justify-self justify-items align-content float clear clip-path mask-image text-shadow backdrop-filter`.split(
    /\s+/,
  );
/** `getComputedStyle` gives these in pixels after layout, where any change nearby would show as theirs. */
const AS_WRITTEN =
  "width height min-width max-width min-height max-height grid-template-columns transform".split(" ");
const OF_BACKGROUND = ["background-size", "background-position", "background-repeat"];
const OF_OUTLINE = ["outline-width", "outline-color", "outline-offset"];
const SIDES = ["top", "right", "bottom", "left"];
const OF_SHAPES = ["fill", "stroke", "stroke-width", "opacity", "visibility"];
const OF_PSEUDO = ["content", "color", "background-color", "background-image"];

/** What decides how an element looks. */
export function readStyle(element: Element): Record<string, string> {
  const style = getComputedStyle(element);
  const pick = (from: CSSStyleDeclaration, names: string[], prefix = ""): Record<string, string> =>
    Object.fromEntries(names.map((name) => [prefix + name, from.getPropertyValue(name)]));
  if ("ownerSVGElement" in element && element.ownerSVGElement)
    return pick(style, element.matches("text, tspan") ? [...OF_SHAPES, "font-size"] : OF_SHAPES);

  const values = pick(style, RESOLVED);
  const map = element.computedStyleMap();
  const sides = (prefix: string): string => shorthand(SIDES.map((side) => String(map.get(prefix + side))));
  for (const name of AS_WRITTEN) values[name] = String(map.get(name));
  values.margin = sides("margin-");
  if (values.position !== "static") values.inset = sides("");
  if (values["border-width"] !== "0px") Object.assign(values, pick(style, ["border-color", "border-style"]));
  if (values["background-image"] !== "none") Object.assign(values, pick(style, OF_BACKGROUND));
  if (element.matches("img, video, canvas")) values["object-position"] = style.objectPosition;
  values.outline = hasOutline(element, style) ? style.outlineStyle : "none";
  if (values.outline !== "none") Object.assign(values, pick(style, OF_OUTLINE));
  for (const pseudo of ["::before", "::after"]) {
    const own = getComputedStyle(element, pseudo);
    if (own.content !== "none") Object.assign(values, pick(own, OF_PSEUDO, `${pseudo} `));
  }
  return values;
}

/** A focus ring does not count, since it depends on which of the browser's tabs has the focus. */
function hasOutline(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.outlineStyle === "none" || element.matches(":focus")) return false;
  return style.outlineWidth !== "0px" && style.outlineColor !== "rgba(0, 0, 0, 0)";
}

function shorthand([top, right, bottom, left]: string[]): string {
  const sides = left !== right ? 4 : bottom !== top ? 3 : right !== top ? 2 : 1;
  return [top, right, bottom, left].slice(0, sides).join(" ");
}
