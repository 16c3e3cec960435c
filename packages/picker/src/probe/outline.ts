import type { ChangedLines, PageOutline, PickerConfig } from "@clicksmith/protocol";
import { editedPlaceOf } from "@clicksmith/protocol/lite";
import { currentApp, currentTheme } from "../page/conditions.js";
import { rectOf } from "../page/tree.js";
import { drawnChildrenOf, ownTextOf, scrollsSideways } from "./drawn.js";
import { factsOf, GROUP } from "./facts.js";

const MAX_ITEMS = 30;
/** Of the elements that one tag draws in a list. */
const MAX_REPEATS = 2;
const MAX_CANDIDATES = 300;
/** Their children are their label. */
const WHOLE =
  "h1, h2, h3, h4, h5, h6, a[href], button, input, select, textarea, img, svg, video, canvas, [role=button], [role=tab], [role=alert]";

interface Candidate {
  element: Element;
  depth: number;
}

/** What the run has edited, then the headings, then what is in view. */
export async function outlineOf(
  root: Element,
  changed: ChangedLines,
  config: PickerConfig,
): Promise<PageOutline> {
  const candidates = listCandidates(root);
  const isInChangedFile = ({ element }: Candidate): boolean =>
    (element.getAttribute("data-loc")?.replace(/:\d+:\d+$/, "") ?? "") in changed;
  const described = await Promise.all(
    candidates
      .filter((each, index) => index < MAX_CANDIDATES || isInChangedFile(each))
      .slice(0, 2 * MAX_CANDIDATES)
      .map(async (each) => ({ ...each, ...(await factsOf(each.element, config)) })),
  );

  const repeats = new Map<string, number>();
  const ranked = described.flatMap((item) => {
    const { element, query } = item;
    const tag = JSON.stringify([query.locator ?? item.name, query.owners?.slice(0, 2)]);
    repeats.set(tag, (repeats.get(tag) ?? 0) + 1);
    const { top, bottom } = rectOf(element);
    const ranks = [
      editedPlaceOf(query, changed) !== undefined,
      element.matches(`h1, h2, h3, [role=alert], ${GROUP}`),
      bottom > 0 && top < innerHeight,
      true,
    ];
    const isRepeat = (repeats.get(tag) ?? 0) > MAX_REPEATS;
    return [{ item, rank: ranks.indexOf(true) + (isRepeat ? 2.5 : 0) }];
  });
  const kept = new Set(ranked.toSorted((a, b) => a.rank - b.rank).slice(0, MAX_ITEMS));
  return {
    route: currentApp().route,
    theme: currentTheme(),
    scrollsSideways: scrollsSideways(),
    items: ranked
      .filter((each) => kept.has(each))
      .map(({ item: { name, query, depth } }) => ({ name, query, depth })),
    omitted: candidates.length - kept.size,
  };
}

function listCandidates(root: Element): Candidate[] {
  const candidates: Candidate[] = [];
  const visit = (element: Element, depth: number): void => {
    const [isGroup, isWhole] = [element.matches(GROUP), element.matches(WHOLE)];
    const isListed = isGroup || (isWhole ? !element.matches("svg") : ownTextOf(element) !== "");
    if (isListed && element.checkVisibility({ visibilityProperty: true }))
      candidates.push({ element, depth });
    if (!isWhole) for (const child of drawnChildrenOf(element)) visit(child, depth + Number(isGroup));
  };
  visit(root, 0);
  return candidates;
}
