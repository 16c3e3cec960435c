import { expect, test } from "vitest";
import { anchorAt, follow } from "../../src/marks/anchor.js";

const PAGE = [
  "<main>",
  "  <h1>Plans</h1>",
  "  <section>",
  "    <button>Buy</button>",
  "  </section>",
  "  <aside>",
  "    <button>Buy</button>",
  "  </aside>",
  "</main>",
];

function moved(line: number, edited: string[], column = PAGE[line - 1].indexOf("<")) {
  const place = { file: "page.html", line, column };
  const found = follow(place, anchorAt(place, PAGE)!, edited);
  return found && [found.line, found.column];
}

test("a mark follows its line down, and its column through a new indent", () => {
  expect(moved(2, ["<!-- new -->", "", ...PAGE.map((line) => `  ${line}`)])).toEqual([4, 4]);
});

test("of two lines that read the same, it follows its own", () => {
  const edited = ["<p>a</p>", "<p>b</p>", "<p>c</p>", ...PAGE];
  expect(moved(4, edited)).toEqual([7, 4]);
  expect(moved(7, edited)).toEqual([10, 4]);
});

test("it follows its line when the line's own text is edited", () => {
  expect(moved(2, ["", ...PAGE.with(1, '  <h1 class="big">Prices</h1>')])).toEqual([3, 2]);
  expect(moved(4, PAGE.with(3, "    <button>Order</button>"))).toEqual([4, 4]);
});

test.each([
  ["deleted", 2, PAGE.toSpliced(1, 1)],
  ["replaced by another tag", 2, PAGE.with(1, "  <p>Plans</p>")],
  ["deleted while its twin stays", 4, PAGE.toSpliced(2, 3)],
  ["in an emptied file", 4, [""]],
])("it is lost when its line is %s", (_, line, edited) => {
  expect(moved(line, edited)).toBeUndefined();
});

test("it is lost when another element takes its column on the same line", () => {
  const lines = ["<p>", "<b>a</b><b>b</b>", "</p>"];
  const place = { file: "a.html", line: 2, column: 8 };
  expect(follow(place, anchorAt(place, lines)!, lines.with(1, "<b>z</b><b>a</b><b>b</b>"))).toBeUndefined();
});

test("an anchor holds none of the source", () => {
  expect(JSON.stringify(anchorAt({ file: "a", line: 2 }, PAGE))).not.toMatch(/Plans|section|h1/);
});
