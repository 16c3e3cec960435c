import type { PickerConfig } from "@clicksmith/protocol";
import { type Fiber, latestStackOf, nameOf, ownerChainOf } from "./fibers.js";
import { repoFile } from "./paths.js";
import { placeOfStack } from "./react-stack.js";
import { type Place, parseStamp, placeInStampedCode, stampOf, type Trace } from "./trace.js";

export async function traceReact(element: Element, config: PickerConfig): Promise<Trace | undefined> {
  const chain = ownerChainOf(element);
  if (chain.length === 0) return undefined;
  const steps = chain.map(async (link, index) => {
    if (index === 0) return { place: stampOf(element) ?? (await placeOf(link, element.localName, config)) };
    const name = nameOf(link);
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
  const stack = latestStackOf(fiber);
  const writer = nameOf(fiber._debugOwner ?? fiber.owner ?? {});
  return stack
    ? placeOfStack(stack, { name, writer, isDom: typeof fiber.type === "string" }, config)
    : undefined;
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
