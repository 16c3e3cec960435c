import { camelize } from "@vue/shared";
import { takesClasses } from "../edit/edit-classes.js";
import { leavesOf } from "../edit/edit-text.js";
import { isChildren, spreadsProps } from "../edit/values.js";
import { isInside, type Source, type SourceElement, SPREAD } from "../source.js";

const BLOCK_TAGS = 4;
const PICTURE = /^(?:icon|src)$/;
/** Props that a component may have prepared from its own. */
const FORWARDED = /(?:attrs|props)$/i;

/**
 * Whether a tag only stands in for its component's use, so that a developer would edit the use: it has no words
 * of its own, and takes its props or its content from outside. `ifShared` holds only if the component has several uses.
 * `isUse` says that the tag uses another of the app's own components.
 */
export function standsIn(
  source: Source,
  element: SourceElement,
  isUse: boolean,
): "always" | "ifShared" | undefined {
  const inner = tagsIn(source, element);
  const takesChildren = inner.some(holdsChildren);
  const hasWords = inner.some(isWorded);
  // More than an icon or two makes it a piece of the app, such as a sidebar, and not a building block.
  const isPlain = inner.length <= BLOCK_TAGS || element.name === "svg";

  if (spreadsProps(element)) {
    if (
      takesChildren ||
      element.content.every((part) => "expression" in part && !part.expression.includes("<"))
    )
      return "always";
    return !hasWords && isPlain ? "ifShared" : undefined;
  }
  if (hasWords || element.repeated) return undefined;
  const isContainer = holdsChildren(element) && leavesOf(element).length === 1;
  const outermost = outermostAround(source, element);
  if (outermost) {
    // A scroll area's viewport, or a select's arrow, goes with the small root that passes its props on.
    const block = tagsIn(source, outermost);
    const isOrnament = leavesOf(element).length === 0 && block.length <= BLOCK_TAGS && !block.some(isWorded);
    return (isContainer || isOrnament) && spreadsProps(outermost) ? "ifShared" : undefined;
  }
  if (isContainer) {
    // A wrapper that only chooses the tag, as for a link that may be external.
    return /^(?:component|svelte:element)$/.test(element.name) ? "always" : "ifShared";
  }
  if (!isPlain) return undefined;
  const isStyledOutside = takesClasses(source, element);
  // It has no look of its own.
  if (isStyledOutside && element.kind === "dom" && inner.length === 1 && element.attributes.length === 0)
    return "always";
  // Any root takes classes in Vue, so there it must also be set by props, and not be a use with one purpose.
  const isSet =
    source.language !== "vue" ||
    takesChildren ||
    (!isUse && element.attributes.some(({ expression }) => expression));
  const forwards = element.attributes.some(
    ({ name, expression = "" }) => name === SPREAD && FORWARDED.test(expression),
  );
  return (forwards || (isStyledOutside && isSet)) && (takesChildren || element.content.length === 0)
    ? "ifShared"
    : undefined;
}

/**
 * Whether all that a tag shows is spelled out at its component's use: a picture as in `icon="home"`, or the
 * fields of an object as in `item={{ title: "Home" }}`.
 */
export function isSetBy(element: SourceElement, use: SourceElement): boolean {
  const leaves = leavesOf(element);
  if (element.repeated || leaves.some((leaf) => "literal" in leaf)) return false;
  const pictures = element.attributes.filter(({ name }) => PICTURE.test(name));
  const shown = (leaves.length > 0 ? leaves : pictures).map(
    (each) => ("expression" in each && each.expression) || "",
  );
  const isSpelled = (expression: string): boolean => {
    const [, prop, field] = /^(?:props\.)?(\w+)(\??\.\w+)?(?:$| \|\| | \?\? )/.exec(expression) ?? [];
    const given = use.attributes.find(({ name }) => camelize(name) === prop);
    return field
      ? given?.expression?.startsWith("{") === true
      : leaves.length === 0 && given?.literal !== undefined;
  };
  return shown.length > 0 && shown.every(isSpelled);
}

export function holdsChildren({ name, content }: SourceElement): boolean {
  return name === "slot" || content.some((part) => "expression" in part && isChildren(part.expression));
}

export function outermostAround({ elements }: Source, element: SourceElement): SourceElement | undefined {
  return elements.find(
    ({ start, end, kind }) => kind !== "other" && start < element.start && end >= element.end,
  );
}

function tagsIn({ elements }: Source, element: SourceElement): SourceElement[] {
  return elements.filter((each) => isInside(each, element));
}

function isWorded({ name, content }: SourceElement): boolean {
  return name !== "title" && content.some((part) => "literal" in part);
}
