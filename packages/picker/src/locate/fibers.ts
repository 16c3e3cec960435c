// What the picker reads of React's development build.

/** A fiber or, with `name`, `owner` and `debugStack`, React's record of a server component. */
export interface Fiber {
  type?: Component | string | null;
  memoizedProps?: Record<string, unknown> | null;
  stateNode?: { current?: Fiber } | null;
  return?: Fiber | null;
  child?: Fiber | null;
  sibling?: Fiber | null;
  alternate?: Fiber | null;
  _debugOwner?: Fiber | null;
  /** React 18 */
  _debugSource?: { fileName: string; lineNumber: number; columnNumber?: number } | null;
  /** React 19 */
  _debugStack?: Error | null;
  name?: string;
  owner?: Fiber | null;
  debugStack?: Error | null;
}

interface Component {
  displayName?: string;
  name?: string;
  render?: Component;
  type?: Component;
}

/** A React element or, as a server component sends it, a lazy one. */
interface Child {
  props?: unknown;
  _debugStack?: Error | null;
  _payload?: { value?: unknown };
}

/** An element's fiber, then its owners. */
export function ownerChainOf(element: Element): Fiber[] {
  const own: Fiber | undefined = Object.entries(element).find(([key]) =>
    key.startsWith("__reactFiber$"),
  )?.[1];
  const current = currentVersions(own);
  const chain: Fiber[] = [];
  for (let fiber: Fiber | null | undefined = own; fiber; fiber = fiber._debugOwner ?? fiber.owner) {
    fiber = current.get(fiber) ?? fiber;
    chain.push(fiber);
  }
  return chain;
}

/** A fiber keeps the stack of its first render, whose lines a hot reload moves. Its parent may hold a newer one. */
export function latestStackOf({
  return: parent,
  memoizedProps,
  _debugStack,
  debugStack,
}: Fiber): Error | undefined {
  const held = [parent, parent?.alternate].flatMap((version) => {
    const props = version?.memoizedProps;
    return unwrap(Array.isArray(props) ? props : props?.children);
  });
  return (
    held.find(({ props }) => props === memoizedProps)?._debugStack ?? _debugStack ?? debugStack ?? undefined
  );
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

function unwrap(children: unknown): Child[] {
  if (Array.isArray(children)) return children.flatMap(unwrap);
  if (typeof children !== "object" || !children) return [];
  const child: Child = children;
  return child._payload ? unwrap(child._payload.value) : [child];
}
