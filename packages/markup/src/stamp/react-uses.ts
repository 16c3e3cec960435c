// React knows where a component is used only from a stack trace, and takes none after 10,000 elements in a second.
// So each use goes through a function that files its place under the element's props. The element stays as it is.
import type { OpeningTag } from "../source.js";
import type { Insertion } from "./insertion.js";

const NAME = "__clicksmithUse";

/**
 * Goes at the end of a module, where it moves no line. The picker reads `places`.
 *
 * Of a server component's use, only the stack reaches the browser. Past its limit React gives all elements one
 * empty stack, so a stack that comes twice in a row is replaced by one that names the place.
 */
export const RECORD_USE = `function ${NAME}(place, element) {
  const uses = (globalThis[Symbol.for("clicksmith.uses")] ??= { places: new WeakMap(), stacks: new Map(), empty: new WeakSet() });
  if (!element?.props) return element;
  uses.places.set(element.props, place);
  const stack = element._debugStack;
  if (!stack || typeof document !== "undefined") return element;
  const name = (each) => {
    const at = uses.places.get(each.props);
    if (!uses.stacks.has(at)) uses.stacks.set(at, { stack: "Error: react-stack-top-frame\\n    at jsxDEV (react:1:1)\\n    at clicksmith:///" + encodeURIComponent(at) + ":1:1\\n    at react_stack_bottom_frame (react:1:1)" });
    Reflect.set(each, "_debugStack", uses.stacks.get(at));
  };
  if (uses.last?._debugStack === stack) {
    uses.empty.add(stack);
    name(uses.last);
  }
  if (uses.empty.has(stack)) name(element);
  uses.last = element;
  return element;
}`.replace(/\n */g, " ");

export function recordUse({ start, end, jsx }: OpeningTag, place: string): Insertion[] {
  // The blank is for `return<A />`.
  const [before, after] = jsx?.inMarkup ? ["{", "}"] : [" ", ""];
  return [
    { at: start, text: `${before}${NAME}(${JSON.stringify(place)}, `, opens: true },
    { at: end, text: `)${after}` },
  ];
}
