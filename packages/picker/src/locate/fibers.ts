import { writtenFor } from "./react-elements.js";
import type { Fiber, ReactElementLike } from "./react-types.js";

/** An element's fiber or one of its owners, and the React element that was written for it. */
export interface OwnerLink {
  fiber: Fiber;
  written: ReactElementLike;
}

/** An element's fiber, then its owners. */
export function ownerChainOf(element: Element): OwnerLink[] {
  const own: Fiber | undefined = Object.entries(element).find(([key]) =>
    key.startsWith("__reactFiber$"),
  )?.[1];
  const current = currentVersions(own);
  const chain: OwnerLink[] = [];
  for (let fiber: Fiber | null | undefined = own; fiber; fiber = chain.at(-1)?.written._owner) {
    fiber = current.get(fiber) ?? fiber;
    // `memo` draws its component with the same props, and is one use with it.
    if (chain.length > 1 && fiber.memoizedProps && fiber.memoizedProps === chain.at(-1)?.fiber.memoizedProps)
      chain.pop();
    chain.push({ fiber, written: writtenFor(fiber) });
  }
  return chain;
}

export function nameOf({ name, type }: Pick<Fiber, "name" | "type">): string | undefined {
  if (name || !type || typeof type === "string") return name;
  // A bundler numbers names that clash, and React Refresh calls a nameless component `_c`.
  const own = type.displayName ?? type.name?.replace(/^_c\d*$|\$\d+$/, "");
  return own || nameOf({ type: type.render ?? type.type });
}

/** React keeps two versions of each fiber, and only the way down from the root tells which is on the screen. */
function currentVersions(fiber: Fiber | undefined): Map<Fiber | null | undefined, Fiber> {
  const path: Fiber[] = [];
  for (let next: Fiber | null | undefined = fiber; next; next = next.return) path.unshift(next);
  const versions = new Map<Fiber | null | undefined, Fiber>();
  let current: Fiber | null | undefined = path[0]?.stateNode?.current;
  for (const step of path) {
    while (current && current !== step && current !== step.alternate) current = current.sibling;
    if (current) versions.set(step, current).set(step.alternate, current);
    current = current?.child;
  }
  return versions;
}
