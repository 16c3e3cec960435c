import { expect, test } from "vitest";
import { resolveNesting, sourceSelector, splitSelectors } from "../../src/describe/selectors.js";

test.each([
  ["Vue", ".title[data-v-7a7a37b1]", ".title"],
  ["Svelte", ".card.svelte-1n46o8q p:where(.svelte-1n46o8q)", ".card p"],
  ["Astro", "h1[data-astro-cid-j7pv25f6]", "h1"],
  ["Angular", ".pill[_ngcontent-ng-c1234567]", ".pill"],
  ["a Vite module", "._card_1x2y3_5 ._big-title_1x2y3_12", ".card .big-title"],
  ["a Turbopack module", ".page-module__E0kJGG__ctas a.page-module___8aEwW__primary", ".ctas a.primary"],
  ["a Next webpack module", ".page_main__GlU4n", ".main"],
  ["no tool", ".card__title.is_open .nav_item__label-wide", ".card__title.is_open .nav_item__label-wide"],
])("a selector scoped by %s is given as it is written", (_, printed, written) => {
  expect(sourceSelector(printed)).toBe(written);
});

test("a list splits only at its own commas", () => {
  expect(splitSelectors(':is(a, b), [title="x, ]"], .w-\\[1\\,2\\]')).toEqual([
    ":is(a, b)",
    '[title="x, ]"]',
    ".w-\\[1\\,2\\]",
  ]);
});

test("nested lists multiply, and an escaped ampersand stays", () => {
  expect(resolveNesting([".a, .b", "& > p, .\\[\\&_p\\] &"])).toEqual([
    ".a > p",
    ".\\[\\&_p\\] .a",
    ".b > p",
    ".\\[\\&_p\\] .b",
  ]);
});
