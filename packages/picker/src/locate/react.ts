import type { PickerConfig } from "@clicksmith/protocol";
import { repoFile } from "./paths.js";
import { placeOfStack } from "./react-stack.js";
import { type Place, parseStamp, placeInStampedCode, stampOf, type Trace } from "./trace.js";

/** A fiber or, with `name`, `owner` and `debugStack`, React's record of a server component. */
interface Fiber {
  type?: Component | string | null;
  memoizedProps?: Record<string, unknown> | null;
  return?: Fiber | null;
  child?: Fiber | null;
  sibling?: Fiber | null;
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

export async function traceReact(element: Element, config: PickerConfig): Promise<Trace | undefined> {
  const chain: Fiber[] = [];
  let fiber = Object.entries(element).find(([key]) => key.startsWith("__reactFiber$"))?.[1] as
    | Fiber
    | null
    | undefined;
  for (; fiber; fiber = fiber._debugOwner ?? fiber.owner) chain.push(fiber);
  if (chain.length === 0) return undefined;
  const steps = chain.map(async (link, index) => {
    if (index === 0) return { place: stampOf(element) ?? (await placeOf(link, element.localName, config)) };
    const name = link.name ?? nameOf(link.type as Component | undefined);
    return { name, place: await placeOf(link, name, config) };
  });
  return { framework: "react", steps: await Promise.all(steps) };
}

async function placeOf(
  fiber: Fiber,
  name: string | undefined,
  config: PickerConfig,
): Promise<Place | undefined> {
  const source = fiber._debugSource;
  if (source) {
    const line = source.lineNumber - linesAdded(fiber._debugOwner?.child, source.fileName);
    return placeInStampedCode(repoFile(source.fileName, config), line, (source.columnNumber ?? 1) - 1);
  }
  const stack = latestStack(fiber) ?? fiber._debugStack ?? fiber.debugStack;
  return stack ? placeOfStack(stack, { name, isDom: typeof fiber.type === "string" }, config) : undefined;
}

/** A fiber keeps the stack of its first render, whose lines a hot reload moves. Its parent may hold a newer one. */
function latestStack({ return: parent, memoizedProps }: Fiber): Error | null | undefined {
  const held = Array.isArray(parent?.memoizedProps) ? parent.memoizedProps : parent?.memoizedProps?.children;
  const elements = [held].flat(2) as ((Fiber & { props?: unknown }) | null | undefined)[];
  return elements.find((element) => memoizedProps && element?.props === memoizedProps)?._debugStack;
}

/** A plugin may add lines to a file before its JSX is compiled. A stamp from the same file tells how many. */
function linesAdded(first: Fiber | null | undefined, fileName: string): number {
  const pending = [first];
  while (pending.length > 0) {
    const fiber = pending.pop();
    if (!fiber) continue;
    const stamp = fiber._debugSource?.fileName === fileName && parseStamp(fiber.memoizedProps?.["data-loc"]);
    if (stamp && fiber._debugSource) return fiber._debugSource.lineNumber - stamp.line;
    pending.push(fiber.sibling, fiber.child);
  }
  return 0;
}

function nameOf(type: Component | null | undefined): string | undefined {
  if (!type) return undefined;
  // A bundler numbers names that clash, and React Refresh calls a nameless component `_c`.
  const name = type.displayName ?? type.name?.replace(/^_c\d*$|\$\d+$/, "");
  return name || nameOf(type.render ?? type.type);
}
