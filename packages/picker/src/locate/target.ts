import type { MarkHints, PickerConfig, Target, TargetQuery } from "@clicksmith/protocol";
import { textOf } from "../page/text.js";
import { lineageOf } from "../page/tree.js";
import { type Located, wholeOf } from "./locate.js";

const TIMEOUT_MS = 5000;
const TEXT_LIMIT = 500;
const BLOCK = "p, li, h1, h2, h3, h4, h5, h6, td, th";

/** What the page knows that helps to choose among an element's places. */
export async function queryOf(
  element: Element,
  located: Located,
  config: PickerConfig,
  text = textOf(element, TEXT_LIMIT),
): Promise<TargetQuery & { frameworkHints: MarkHints }> {
  const { place, owners, ...hints } = located;
  const block = element.closest(BLOCK);
  const ownText = [...element.childNodes].some(
    (node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim(),
  );
  return {
    locator: place && { kind: "source", ...place },
    owners,
    el: { tag: element.localName, text },
    frameworkHints: {
      ...hints,
      ownText: ownText || undefined,
      blockText: block && block !== element ? textOf(block, TEXT_LIMIT) : undefined,
      column: element.hasAttribute("data-loc") ? undefined : columnOf(element),
      part: (await wholeOf(element, located, config)) && true,
    },
  };
}

/** Asks the dev server, which can read the source. Gives nothing when it cannot be asked. */
export async function askTarget(
  query: TargetQuery,
  { targetUrl }: PickerConfig,
): Promise<Target | undefined> {
  if (!targetUrl) return undefined;
  try {
    const body = JSON.stringify(query);
    const response = await fetch(targetUrl, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return (await response.json()).target;
  } catch {
    return undefined;
  }
}

/** The heading of the element's column. Some libraries draw the headings as a table of their own. */
function columnOf(element: Element): string | undefined {
  const cell = element.closest<HTMLTableCellElement>("td, th, [aria-colindex]");
  if (!cell || cell.hasAttribute("data-loc")) return undefined;
  const index = cell.getAttribute("aria-colindex");
  const named =
    index &&
    cell
      .closest("[role$=grid], [role=table]")
      ?.querySelector(`[role=columnheader][aria-colindex="${CSS.escape(index)}"]`);
  if (named) return textOf(named, TEXT_LIMIT);
  const head = lineageOf(cell)
    .slice(0, 10)
    .find((node) => node.querySelector("thead"));
  const headings = head?.querySelector("thead")?.lastElementChild?.children;
  const heading = headings?.length === cell.parentElement?.children.length && headings?.[cell.cellIndex];
  return heading ? textOf(heading, TEXT_LIMIT) : undefined;
}
