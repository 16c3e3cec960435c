// React knows where a component is used only from a stack trace, and takes none after 10,000 elements in a second.
// So each use goes through a function that files its place under the element's props. The element stays as it is.
import type { OpeningTag } from "../source.js";
import type { Insertion } from "./insertion.js";

const NAME = "__clicksmithUse";

/**
 * Goes at the end of a module, where it moves no line. The picker reads `places`.
 *
 * Of a server component's use, only the stack reaches the browser. Past its limit React gives all elements one
 * empty stack, which shows by coming twice. Such an element is frozen, so it is copied, with a stack that names
 * the place.
 */
export const RECORD_USE = `function ${NAME}(place, element) {
  const uses = (globalThis[Symbol.for("clicksmith.uses")] ??= { places: new WeakMap(), stacks: new Map(), empty: new WeakSet() });
  if (!element?.props) return element;
  uses.places.set(element.props, place);
  const stack = element._debugStack;
  if (!stack || typeof document !== "undefined") return element;
  if (uses.last === stack || element.props.children?._debugStack === stack) uses.empty.add(stack);
  uses.last = stack;
  if (!uses.empty.has(stack)) return element;
  if (!uses.stacks.has(place)) uses.stacks.set(place, { stack: "Error: react-stack-top-frame\\n    at jsxDEV (react:1:1)\\n    at clicksmith:///" + encodeURIComponent(place) + ":1:1\\n    at react_stack_bottom_frame (react:1:1)" });
  return Object.defineProperties({}, { ...Object.getOwnPropertyDescriptors(element), _debugStack: { value: uses.stacks.get(place) } });
}`.replace(/\n */g, " ");

export function recordUse({ start, end, jsx }: OpeningTag, place: string): Insertion[] {
  // The blank is for `return<A />`.
  const [before, after] = jsx?.inMarkup ? ["{", "}"] : [" ", ""];
  return [
    { at: start, text: `${before}${NAME}(${JSON.stringify(place)}, `, opens: true },
    { at: end, text: `)${after}` },
  ];
}
