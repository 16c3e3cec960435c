import type { Fiber, ReactElementLike } from "./react-types.js";

/** Stamped modules keep the place of each component's use here, under its element's props. */
const USES = Symbol.for("clicksmith.uses");
/** How far above a clone its original may be held. */
const MAX_DEPTH = 10;
/** What `asChild` and its like merge or replace. */
const MERGED = /^(?:className|id|tabIndex|role|type|disabled|aria-.*|data-state)$/;

const held = new WeakMap<object, Map<unknown, ReactElementLike[]>>();

export function hasStampedUses(): boolean {
  return USES in globalThis;
}

export function stampOfUse({ props }: ReactElementLike): string | undefined {
  return (props && Reflect.get(globalThis, USES)?.places.get(props)) || undefined;
}

/**
 * The element that was written for a fiber. The fiber's own record may mislead: it keeps the stack of its first
 * render, whose lines a hot reload moves, and a library that clones the element may become its owner.
 */
export function writtenFor(fiber: Fiber): ReactElementLike {
  const props = fiber.memoizedProps;
  let written: ReactElementLike = {
    props,
    _owner: fiber._debugOwner ?? fiber.owner,
    _debugStack: fiber._debugStack ?? fiber.debugStack,
  };
  let above = fiber.return;
  for (
    let depth = 0;
    props && above && depth < MAX_DEPTH && !stampOfUse(written);
    depth++, above = above.return
  ) {
    const candidates = [above, above.alternate].map(
      (version) => heldBy(version?.memoizedProps).get(fiber.elementType) ?? [],
    );
    const same = candidates.flat().find((candidate) => candidate.props === written.props);
    // Only a component can clone.
    const originals =
      typeof above.type === "string" ? [] : (candidates[0] ?? []).filter((each) => isCloneOf(props, each));
    written = same ?? (originals.length === 1 ? originals[0] : undefined) ?? written;
  }
  return written;
}

function isCloneOf(props: Record<string, unknown>, original: ReactElementLike): boolean {
  const { children = props.children, "data-loc": stamp } = original.props ?? {};
  // An element with no children may get them from the library, as a `render` prop's does.
  if (children !== props.children || stamp !== props["data-loc"]) return false;
  return Object.entries(original.props ?? {}).every(
    ([name, value]) =>
      value === props[name] || value === undefined || Object(value) === value || MERGED.test(name),
  );
}

/** The elements among some props, by type. */
function heldBy(props: unknown): Map<unknown, ReactElementLike[]> {
  if (typeof props !== "object" || !props) return new Map();
  let byType = held.get(props);
  if (!byType) {
    byType = new Map();
    const { children, render } = props as Record<string, unknown>;
    for (const element of unwrap(Array.isArray(props) ? props : [children, render])) {
      if (!byType.get(element.type)?.push(element)) byType.set(element.type, [element]);
    }
    held.set(props, byType);
  }
  return byType;
}

/** A server component may send an element as a lazy value. */
function unwrap(value: unknown): ReactElementLike[] {
  if (Array.isArray(value)) return value.flatMap(unwrap);
  if (typeof value !== "object" || !value) return [];
  const { _payload } = value as { _payload?: { value?: unknown } };
  return _payload ? unwrap(_payload.value) : [value];
}
