import { expect, test } from "vitest";
import { writeBrief } from "../../src/runs/brief/brief.js";
import { normalize, writtenRules } from "../../src/runs/brief/css-source.js";

test("images are numbered: the request's own, the viewport's picture among them, then each mark's", async () => {
  const mark = (id, screenshot?) => ({
    id,
    screenshot,
    el: { tag: "p" },
    locator: { kind: "dom", selector: "p" },
  });
  const { text, images } = await writeBrief({
    bundle: { prompt: "Go", execution: {}, elements: [mark(1), mark(3, "data:image/webp;base64,MARK")] },
    images: [
      { data: "OWN", mimeType: "image/png" },
      { data: "PAGE", mimeType: "image/webp", marks: [1, 3] },
    ],
    converses: true,
    hasNewMarks: true,
    earlierPrompts: [],
    notes: [],
    quotes: [],
    logSubjects: [],
  });
  expect(text).toMatch(
    /Image 2 shows the viewport, with these marks outlined in pink: #1, #3\.[^]*## Mark #3[^#]*Image 3 shows it/,
  );
  expect(images).toEqual([
    { data: "OWN", mimeType: "image/png" },
    { data: "PAGE", mimeType: "image/webp" },
    { data: "MARK", mimeType: "image/webp" },
  ]);
});

test.each([true, false])("the agent is told to look only if it can: %s", async (canLook) => {
  const bundle = { prompt: "Go", execution: {}, elements: [] };
  const empty = { images: [], earlierPrompts: [], notes: [], quotes: [], logSubjects: [] };
  const { text } = await writeBrief({ bundle, ...empty, converses: true, hasNewMarks: true, canLook });
  expect(/Before you finish, call the `look` tool.*own URL does not show your edits/.test(text)).toBe(
    canLook,
  );
});

test.each([
  ["a>b", "a > b"],
  ["input[type='text']:before", 'input[type="text"]::before'],
  [".a\n  :deep(.b)", ".a .b"],
  ["(min-width:600px)", "(min-width: 600px)"],
])("%j is written for what a browser prints as %j", (written, printed) => {
  expect(normalize(written)).toBe(normalize(printed));
});

test("a descendant is not taken for a pseudo-class", () => {
  expect(normalize("a :hover")).not.toBe(normalize("a:hover"));
});

test("a broken style block costs only its own rules", () => {
  const text =
    "<style>a { color: red</style>\n<style lang=scss>\n.b, .c { @apply p-4; &:hover { top: 0 } }</style>";
  expect(writtenRules("A.svelte", text)).toMatchObject([
    { line: 3, selectors: [".b", ".c"], hasMixins: true },
    { line: 3, selectors: [".b:hover", ".c:hover"], declarations: [{ property: "top" }] },
  ]);
});
