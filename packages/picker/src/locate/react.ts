import type { PickerConfig } from "@clicksmith/protocol";
import { nameOf, type OwnerLink, ownerChainOf } from "./fibers.js";
import { repoFile } from "./paths.js";
import { hasStampedUses, stampOfUse } from "./react-elements.js";
import { placeOfStack } from "./react-stack.js";
import type { Fiber } from "./react-types.js";
import { parseStamp, placeInStampedCode, stampOf, type Trace, type TraceStep } from "./trace.js";

export async function traceReact(element: Element, config: PickerConfig): Promise<Trace | undefined> {
  const chain = ownerChainOf(element);
  if (chain.length === 0) return undefined;
  const stamps = chain.map(
    ({ written }, index) => (index === 0 && stampOf(element)) || parseStamp(stampOfUse(written)),
  );
  const firstStamped = stamps.findIndex(Boolean);
  const steps = chain.map(async (link, index): Promise<TraceStep> => {
    const name = index === 0 ? undefined : nameOf(link.fiber);
    if (stamps[index]) return { name, place: stamps[index] };
    const writer = link.written._owner;
    // With stamps, a tag that the browser made and that has none is a library's. The exception is a tag in the
    // user's component that a macro or `createElement` made, which matters only while no place is known.
    if (hasStampedUses() && writer?.tag !== undefined) {
      if (!isUsersCode(writer) || (firstStamped !== -1 && index > firstStamped)) return { name };
      const { place } = await placeOf(link, name ?? element.localName, config);
      return { name, place, unknown: !place };
    }
    return { name, ...(await placeOf(link, name ?? element.localName, config)) };
  });
  return { framework: "react", steps: await Promise.all(steps) };
}

async function placeOf(
  { fiber, written }: OwnerLink,
  name: string,
  config: PickerConfig,
): Promise<TraceStep> {
  const source = fiber._debugSource;
  if (source) {
    const line = source.lineNumber - linesAdded(fiber._debugOwner?.child, source.fileName);
    return {
      place: placeInStampedCode(repoFile(source.fileName, config), line, (source.columnNumber ?? 1) - 1),
    };
  }
  const tag = { name, writer: nameOf(written._owner ?? {}), isDom: typeof fiber.type === "string" };
  const step = written._debugStack ? await placeOfStack(written._debugStack, tag, config) : {};
  // Past its limit, a server sends the same empty stack as for a library's tag. Only stamps tell them apart.
  const isFromServer = written._debugStack?.stack?.includes("fakeJSXCallSite");
  return !step.place && isFromServer && !document.querySelector("[data-loc]") ? { unknown: true } : step;
}

/** Libraries ship compiled JSX, so only the user's code calls React's development runtime. */
function isUsersCode({ type }: Fiber): boolean {
  const code = typeof type === "object" ? (type?.render ?? type?.type) : type;
  return typeof code === "function" && /jsxDEV|__clicksmithUse/.test(Function.prototype.toString.call(code));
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
