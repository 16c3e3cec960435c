import { expect, test } from "vitest";
import { oneLine, table } from "../../src/terminal/layout.js";
import { bold, paint, red, toJson } from "../../src/terminal/text.js";

const EVERY_CONTROL = String.fromCharCode(...Array.from({ length: 0xa0 }, (_, code) => code), 0x202e, 0x2066);

test("no string yields a control character, in a style or out of one", () => {
  expect(paint([EVERY_CONTROL, bold(red(EVERY_CONTROL))]).match(/[\p{Cc}\p{Bidi_Control}]/gu)).toEqual([
    "\t",
    "\n",
    "\t",
    "\n",
  ]);
  expect(paint(red("\u001b]0;title\u0007\u009b2J"), true)).toBe("\u001b[31m␛]0;title␇<U+009B>2J\u001b[39m");
});

test("a carriage return cannot hide the start of a line, and CRLF is a line's end", () => {
  expect(paint("rm -rf ~ #\rls\r\nnext")).toBe("rm -rf ~ #␍ls\nnext");
});

test("other scripts and emoji stay as they are", () => {
  const text = "naïve 日本語 مرحبا 👩‍💻";
  expect(paint(text)).toBe(text);
  expect(oneLine("😀".repeat(10), 4)).toBe("😀😀😀…");
});

test("JSON holds no control character either, and reads back the same", () => {
  expect(toJson(EVERY_CONTROL)).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  expect(JSON.parse(toJson(EVERY_CONTROL))).toBe(EVERY_CONTROL);
});

test("columns line up whatever their styles", () => {
  expect(
    paint(
      table(
        [
          [red("a"), "1"],
          ["long", "2"],
        ],
        ["id", "n"],
      ),
    ),
  ).toBe("ID    N\na     1\nlong  2");
});
