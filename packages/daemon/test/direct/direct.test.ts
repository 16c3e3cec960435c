import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { Bundle } from "@clicksmith/protocol";
import { describe, expect, test } from "vitest";
import { runDirect } from "../../src/direct/run-direct.js";

function project(files) {
  const root = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, "direct "));
  for (const [file, code] of Object.entries(files)) fs.writeFileSync(path.join(root, file), code);
  const read = (file) => fs.readFileSync(path.join(root, file), "utf8");
  return { root, read, run: (prompt, ...marks) => runDirect(bundle(prompt, marks), root) };
}

function bundle(prompt, marks) {
  const elements = marks.map((mark, index) => ({ id: index + 1, ts: "now", ...mark }));
  return Bundle.parse({ v: 5, sessionId: "s", submittedAt: "now", prompt, elements, execution: {} });
}

const at = (file, line, el = { tag: "unknown" }, more = {}) => ({
  locator: { kind: "source", file, line },
  el,
  ...more,
});

/** Each language's way to hold one line of markup, which lands on line 2. */
const WRAP = {
  jsx: (line) => `export const A = () => <div>\n  ${line}\n</div>;\n`,
  html: (line) => `<div>\n  ${line}\n</div>\n`,
  vue: (line) => `<template><div>\n  ${line}\n</div></template>\n`,
  svelte: (line) => `<div>\n  ${line}\n</div>\n`,
  astro: (line) => `<div>\n  ${line}\n</div>\n`,
};

async function edit(language, line, prompt, el?) {
  const file = `a.${language}`;
  const { run, read } = project({ [file]: WRAP[language](line) });
  await run(prompt, at(file, 2, el));
  return read(file);
}

describe.each(Object.keys(WRAP))("%s", (language) => {
  const cls = language === "jsx" ? "className" : "class";
  test.each([
    ["<p> Old </p>", "text #1 Привет 😀 R&D", "<p> Привет 😀 R&D </p>"],
    [
      "<a><svg /><span>Old</span></a>",
      "text #1 $& <b> &copy;",
      "<a><svg /><span>$& &lt;b&gt; &amp;copy;</span></a>",
    ],
    ["<p></p>", "text #1 New", "<p>New</p>"],
    [`<p ${cls}='a px-4  b' />`, "class #1 +px-6 -px-4", `<p ${cls}='a px-6  b' />`],
    [`<p ${cls}="a b" />`, "class #1 -a +b\nclass #1 +-mt-2 +[&_p]:m-0", `<p ${cls}="b -mt-2 [&_p]:m-0" />`],
    ["<p>x</p>", "class #1 +a\r\n\r\nattr #1 hidden", `<p ${cls}="a" hidden>x</p>`],
    ['<a href="/a">x</a>', 'attr #1 href=/b?c=1&d="2"', '<a href="/b?c=1&d=&quot;2&quot;">x</a>'],
    ["<a>x</a>", 'attr #1 title="a b"', '<a title="a b">x</a>'],
  ])("%s: %s", async (before, prompt, after) => {
    expect(await edit(language, before, prompt)).toBe(WRAP[language](after));
  });

  test.each(["\r\n", "\r"])(
    "removes an element with its line, and keeps a byte-order mark and %j",
    async (ending) => {
      const saved = (text) => `\uFEFF${text.replaceAll("\n", ending)}`;
      const file = `a b.${language}`;
      const { run, read } = project({ [file]: saved(WRAP[language]("<i>é</i>\n  <p>\n    x\n  </p>")) });
      await run("remove #1\ntext #2 y", at(file, 2), at(file, 3));
      expect(read(file)).toBe(saved(WRAP[language]("<p>\n    y\n  </p>")));
    },
  );

  test("braces stay text", async () => {
    const escaped = ["jsx", "svelte", "astro"].includes(language)
      ? "&#123;&#123; a &#125;&#125;"
      : "&#123;{ a }}";
    expect(await edit(language, "<p>x</p>", "text #1 {{ a }}")).toContain(`<p>${escaped}</p>`);
  });

  test("refuses text that is computed or in parts", async () => {
    const computed = ["jsx", "svelte", "astro"].includes(language) ? "{plan.name}" : "{{ plan.name }}";
    await expect(edit(language, `<p>${computed}</p>`, "text #1 y")).rejects.toThrow(
      /expression `.*plan\.name/,
    );
    await expect(edit(language, "<p>a <b>c</b></p>", "text #1 y")).rejects.toThrow("several parts");
  });
});

test.each([
  ["jsx", `<p>{'a'}</p>`, "text #1 it's \\", `<p>{'it\\'s \\\\'}</p>`],
  [
    "jsx",
    '<p className={cn("a b", on && "c")} />',
    "class #1 -b +d",
    '<p className={cn("a d", on && "c")} />',
  ],
  ["jsx", "<p className={`a b-${x} ${y}`} />", "class #1 +d", "<p className={`a d b-${x} ${y}`} />"],
  ["jsx", "<p className={`${x} ${y}`} />", "class #1 +d", "<p className={`${x} d ${y}`} />"],
  ["jsx", "<label />", "attr #1 for=a", '<label htmlFor="a" />'],
  ["jsx", '<a\n    id="a"\n  />', "attr #1 rel=me", '<a\n    id="a"\n    rel="me"\n  />'],
  ["html", "<p class=a>x</p>", "class #1 +b", '<p class="a b">x</p>'],
  ["vue", '<p :class="x" />', "class #1 +b", '<p :class="x" class="b" />'],
  ["svelte", '<p class="a {x}" class:on></p>', "class #1 -a +b", '<p class="b {x}" class:on></p>'],
])("%s %s: %s", async (language, before, prompt, after) => {
  expect(await edit(language, before, prompt)).toBe(WRAP[language](after));
});

test.each([
  ["jsx", '<p className={on && "c"} />', "class #1 +d", "come from the expression"],
  ["jsx", "<p className={`a b-${x}`} />", "class #1 -b-", "`b-` is not written here"],
  ["jsx", "<p {...more} />", "class #1 +d", "spread"],
  ["jsx", "{on && <p />}", "remove #1", "incomplete"],
  ["jsx", "<p />", "attr #1 onClick=go()", "plain text"],
  ["jsx", "<i /><p />", "remove #1", "2 elements open at a.jsx:2"],
  ["jsx", "<p />", "remove #1\nclass #1 +a", "earlier line"],
  ["jsx", "text", "remove #1", "No element opens at a.jsx:2"],
  ["jsx", "<p>{</p>", "remove #1", "does not parse"],
  ["jsx", "<p />", "make it pop", "not an edit"],
  ["jsx", "<p />", "class #1 px-4", "not an edit"],
  ["jsx", "<p />", "remove #2", "no mark #2. The marks are #1"],
  ["vue", '<p v-if="a" />\n<p v-else />', "remove #1", "incomplete"],
  ["vue", '<p v-html="a" />', "text #1 b", "v-html"],
  ["vue", '<a :href="a" />', "attr #1 href=b", "expression `a`"],
  ["html", "<script>a()</script>", "text #1 b", "code, not text"],
])("refuses %s %s: %s", async (language, line, prompt, reason) => {
  await expect(edit(language, line, prompt)).rejects.toThrow(reason);
});

test("a library's component is edited only where its source is what the page shows", async () => {
  const shown = { tag: "span", text: "Old" };
  expect(await edit("jsx", '<Chip id="Old" label="Old" />', "text #1 New", shown)).toContain(
    'id="Old" label="New"',
  );
  await expect(edit("jsx", "<Trans>key</Trans>", "text #1 New", shown)).rejects.toThrow(
    "the page shows `Old`",
  );
});

describe.each([
  [
    "jsx",
    'export const B = ({ className, label, children }) => (\n<button className={cn("b", className)}>\n<i>{label}</i>\n<b>{children}</b></button>);',
  ],
  ["vue", '<template>\n<button class="b">\n<i>{{ label }}</i>\n<b><slot /></b></button></template>'],
  [
    "svelte",
    '<script>let { class: className, label, children } = $props();</script>\n<button class="b {className}">\n<i>{label}</i>\n<b>{@render children()}</b></button>',
  ],
])("a shared %s component", (language, component) => {
  const [B, A] = [`B.${language}`, `A.${language}`];
  const app = WRAP[language]('<B label="One">Go</B>\n  <B label="Two">Go</B>');
  const mark = (line, el, more = {}) =>
    at(B, line, el, {
      owners: [{ name: "B", file: A, line: 3 }],
      instance: { index: 1, count: 2 },
      frameworkHints: { ownerCounts: [1] },
      ...more,
    });

  test("one instance is edited where it is used", async () => {
    const { run, read } = project({ [B]: component, [A]: app });
    const marks = [
      mark(2, { tag: "button" }),
      mark(3, { tag: "i", text: "Two" }),
      mark(4, { tag: "b", text: "Go" }),
    ];
    await run("class #1 +wide\ntext #2 2\ntext #3 Stop", ...marks);
    const cls = language === "jsx" ? "className" : "class";
    expect(read(A)).toBe(app.replace('"Two">Go', `"2" ${cls}="wide">Stop`));
    expect(read(B)).toBe(component);
  });

  test("one instance is removed where it is used", async () => {
    const { run, read } = project({ [B]: component, [A]: app });
    await run("remove #1", mark(2, { tag: "button" }));
    expect(read(A)).toBe(WRAP[language]('<B label="One">Go</B>'));
  });

  test("its own line changes only with the scope `component`", async () => {
    const { run, read } = project({ [B]: component, [A]: app });
    await expect(run("class #1 +x", mark(3, { tag: "i" }))).rejects.toThrow("drawn 2 times");
    await run("class #1 -b +c", mark(2, { tag: "button" }, { scope: "component" }));
    expect(read(B)).toBe(component.replace('"b', '"c'));
  });

  test("a use that is itself repeated, or passes something else, is refused", async () => {
    const { run } = project({ [B]: component, [A]: app });
    const repeated = mark(3, { tag: "i", text: "Two" }, { frameworkHints: { ownerCounts: [2] } });
    await expect(run("text #1 x", repeated)).rejects.toThrow(`${A}:3 is drawn 2 times`);
    await expect(run("text #1 x", mark(3, { tag: "i", text: "Other" }))).rejects.toThrow(
      "is not written here",
    );
  });
});

test("one refusal leaves every file as it was", async () => {
  const { run, read } = project({ "a.html": "<p>a</p>", "b.html": "<p>b</p>" });
  const stale = at("b.html", 1, { tag: "p" }, { stale: true });
  await expect(run("text #1 x\ntext #2 y", at("a.html", 1), stale)).rejects.toThrow("#2 is stale");
  const words = at(
    "a.html",
    1,
    { tag: "p" },
    { region: { kind: "text", x: 0, y: 0, w: 9, h: 9, text: "a" } },
  );
  await expect(run("remove #1", words)).rejects.toThrow("only a part of an element");
  await expect(run("text #1 x", at("a.html", 1, { tag: "h1" }))).rejects.toThrow("No <h1> opens");
  expect([read("a.html"), read("b.html")]).toEqual(["<p>a</p>", "<p>b</p>"]);
});

test("follows no link out of the sandbox, and rewrites no file that is not UTF-8", async () => {
  const outside = project({ "a.html": "<p>a</p>" });
  const { root, run } = project({ "latin.html": Buffer.from("<p>é</p>", "latin1") });
  fs.symlinkSync(outside.root, path.join(root, "link"));
  await expect(run("text #1 x", at("link/a.html", 1))).rejects.toThrow("leads out");
  await expect(run("text #1 x", at("latin.html", 1))).rejects.toThrow("not UTF-8");
  expect(outside.read("a.html")).toBe("<p>a</p>");
});

test("the program prints a plan, or a reason and exits 1", () => {
  const { root, read } = project({ "a.html": "<p>a</p>" });
  const start = (prompt) => {
    const CLICKSMITH_BUNDLE_PATH = `${root}.json`;
    fs.writeFileSync(CLICKSMITH_BUNDLE_PATH, JSON.stringify(bundle(prompt, [at("a.html", 1)])));
    const program = fileURLToPath(new URL("../../dist/programs/direct.js", import.meta.url));
    return spawnSync(process.execPath, [program], {
      cwd: root,
      env: { CLICKSMITH_BUNDLE_PATH },
      encoding: "utf8",
    });
  };
  expect(start("text #1 Hi")).toMatchObject({
    status: 0,
    stdout:
      '- #1, `a.html:1`: Change the text to `Hi`\n\nCommit message: Change the text to "Hi" in a.html\n',
  });
  expect(read("a.html")).toBe("<p>Hi</p>");
  expect(start("class #1 -x")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("`x` is not written here"),
  });
});

test("the examples in docs/direct.md hold", async () => {
  const page = fs.readFileSync(new URL("../../../../docs/direct.md", import.meta.url), "utf8");
  const rows = [...page.matchAll(/^\| `(\w+ #1.*?)` +\| `(.*?)` +\|(?: `(.*)`)? +\|$/gm)];
  expect(rows).toHaveLength(9);
  for (const [, prompt, before, after = ""] of rows) {
    expect(await edit("jsx", before, prompt)).toBe(WRAP.jsx(after).replace("\n  \n", "\n"));
  }
});
