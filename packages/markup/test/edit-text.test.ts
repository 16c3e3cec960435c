import { expect, test } from "vitest";
import { applySplices, editElement, languageOf, parseSource } from "../src/edit/index.js";

async function edit(file, code, change) {
  const source = await parseSource(code, file, languageOf(file));
  const outcome = editElement(source, source.elements[0], change);
  return "splices" in outcome ? applySplices(code, outcome.splices) : outcome.refusal;
}

test.each([
  ["a.html", "<pre>one two\n  three\nfour</pre>", "1 two three 4", "<pre>1 two\n  three\n4</pre>"],
  ["a.html", "<pre>one two\n  three</pre>", "one three", "<pre>one\n  three</pre>"],
  ["a.html", "<p>10&nbsp;kg of rice</p>", "12 kg of brown rice", "<p>12&nbsp;kg of brown rice</p>"],
  ["a.html", "<p>&copy; R&amp;D</p>", "Our © Q&A", "<p>Our &copy; Q&amp;A</p>"],
  [
    "a.vue",
    "<template><p>a\r\n  b\u00a0c</p></template>",
    "a b d",
    "<template><p>a\r\n  b\u00a0d</p></template>",
  ],
  ["a.jsx", "<p>Don&apos;t go</p>", "Don't stay, it's late", "<p>Don&apos;t stay, it&apos;s late</p>"],
  [
    "a.jsx",
    "<p>\n  Long prose\n  that wraps\n</p>",
    "Short prose that ends",
    "<p>\n  Short prose\n  that ends\n</p>",
  ],
  ["a.jsx", '<pre>{"a\\nb\\u00a0c "}</pre>', "x b c", '<pre>{"x\\nb\\u00a0c "}</pre>'],
  [
    "a.html",
    "<pre>one\ntwo</pre>",
    "one more two",
    "the new words could end one of its lines or begin the next",
  ],
])("%s: %j keeps all that %j does not change", async (file, before, text, after) => {
  expect(await edit(file, before, { kind: "text", text })).toBe(after);
});

test("so do one part of a text, and a prop that is shown as text", async () => {
  const part = { kind: "text", shown: "10 kg left", text: "12 kg left" };
  expect(await edit("a.jsx", "<p>10&nbsp;kg <b>left</b></p>", part)).toBe("<p>12&nbsp;kg <b>left</b></p>");
  const prop = { kind: "attr", name: "label", shown: "10 kg", value: "12 kg", isText: true };
  expect(await edit("a.jsx", '<Tag label="10&nbsp;kg" />', prop)).toBe('<Tag label="12&nbsp;kg" />');
});
