import type { NewElement } from "@clicksmith/protocol";
import type { ElementHandle, Page } from "playwright-core";
import type { Probe } from "../../support/picker-probe.js";
import { type Tag, tagOf } from "./truth.js";

export interface Score {
  picked: number;
  misses: string[];
}

/** Marks each visible element as a user would: a click in its middle, then the arrow keys if that hit another. */
export async function pickAll(page: Page, probe: Probe, tags: Tag[]): Promise<Score> {
  const score: Score = { picked: 0, misses: [] };
  const elements = await page.$$("body *");
  await page.keyboard.press("Control+Shift+Period");
  await page.keyboard.down("Shift");
  for (const element of elements) {
    // With no tag of the user's, it is the framework's own, as is Next's indicator.
    const truth = (await element.evaluate(isVisible)) && (await element.evaluate(tagOf, tags));
    if (!truth) continue;
    const mark = await pick(page, probe, element);
    const { locator } = mark ?? {};
    const answer =
      locator?.kind === "source" && !locator.guess ? `${locator.file}:${locator.line}` : "no line";
    score.picked++;
    if (answer !== `${truth.file}:${truth.line}`) {
      score.misses.push(`<${truth.name}> at ${truth.file}:${truth.line}: ${mark ? answer : "not reached"}`);
    }
  }
  return score;
}

async function pick(
  page: Page,
  probe: Probe,
  element: ElementHandle<Element>,
): Promise<NewElement | undefined> {
  const { x, y } = await element.evaluate((node) => {
    node.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = node.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  const keysFrom = ({ locator, fallbacks = [] }: NewElement): Promise<string[]> =>
    element.evaluate(
      keysTo,
      [locator, ...fallbacks].flatMap((each) => (each.kind === "dom" ? each.selector : [])).join(),
    );

  await page.mouse.move(0, 0);
  const clicked = await probe.offered(() => page.mouse.click(x, y));
  const keys = await keysFrom(clicked);
  if (keys.length === 0) return clicked;
  for (const key of keys) await page.keyboard.press(key);
  const walked = await probe.offered(() => page.keyboard.press("Enter"));
  return (await keysFrom(walked)).length === 0 ? walked : undefined;
}

/** Runs in the page. A drawing counts once, not once for each of its shapes. */
function isVisible(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  const shows = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  return shows && width > 1 && height > 1 && !element.parentElement?.closest("svg");
}

/** Runs in the page. */
function keysTo(goal: Element, selector: string): string[] {
  const keys: string[] = [];
  const siblingsOf = (node: Element): Element[] =>
    [...(node.parentElement?.children ?? [])].filter((each) => each.checkVisibility());
  const across = (steps: number): string[] =>
    Array(Math.abs(steps)).fill(steps < 0 ? "ArrowLeft" : "ArrowRight");
  let at = document.querySelector(selector) as Element;
  const towardGoal = (nodes: Element[]): number => nodes.findIndex((node) => node.contains(goal));
  while (!at.contains(goal)) {
    const siblings = siblingsOf(at);
    const index = towardGoal(siblings);
    keys.push(...(index === -1 ? ["ArrowUp"] : across(index - siblings.indexOf(at))));
    at = (siblings[index] ?? at.parentElement) as Element;
  }
  while (at !== goal) {
    const children = siblingsOf(at.firstElementChild as Element);
    keys.push("ArrowDown", ...across(towardGoal(children)));
    at = children[towardGoal(children)] as Element;
  }
  return keys;
}
