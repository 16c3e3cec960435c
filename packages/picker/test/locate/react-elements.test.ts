import { expect, test } from "vitest";
import { writtenFor } from "../../src/locate/react-elements.js";

const [Button, Slot, page] = [() => null, () => null, { name: "Page" }];
const written = (props) => ({ type: Button, props, _owner: page });

/** The fiber of a `Button` whose parent was given `children`, and which that parent now owns. */
function fiberUnder(parentType, children, memoizedProps) {
  const parent = { type: parentType, memoizedProps: { children } };
  return { elementType: Button, memoizedProps, return: parent, _debugOwner: parent };
}

test("a clone is traced to the element that was written, among its siblings", () => {
  const [one, two] = [written({ children: "One" }), written({ children: "Two", className: "a" })];
  const clone = { children: "Two", className: "a b", "aria-expanded": false };
  expect(writtenFor(fiberUnder(Slot, [one, [two]], clone))).toBe(two);
});

test("a look-alike is not taken for the original", () => {
  const owners = [
    fiberUnder(Slot, [written({ size: 1 }), written({ size: 1 })], { size: 1 }),
    fiberUnder(Slot, written({ size: 2 }), { size: 1 }),
    fiberUnder("div", written({ size: 1 }), { size: 1 }),
  ].map((fiber) => writtenFor(fiber)._owner);
  expect(owners).not.toContain(page);
});
