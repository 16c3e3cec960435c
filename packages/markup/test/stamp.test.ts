import vm from "node:vm";
import { compile } from "svelte/compiler";
import { describe, expect, test } from "vitest";
import { canStamp, stamp } from "../src/index.js";

const stamped = async (file, code) => (await stamp(code, { file }))?.code;

describe("JSX", () => {
  test("stamps DOM elements at their `<`, and leaves components and fragments alone", async () => {
    const code = "const A = <T,>(p: T) => (\n  <><F><my-el /><ui.Card><p {...p}>x</p></ui.Card></F></>\n);";
    expect(await stamped("src/A.tsx", code)).toBe(
      code.replace("<my-el", '<my-el data-loc="src/A.tsx:2:7"').replace("<p", '<p data-loc="src/A.tsx:2:25"'),
    );
  });

  test("leaves another renderer's tags alone, even those that SVG has too", async () => {
    const code = "<div><Canvas><mesh><line /></mesh><line /><audio /></Canvas><svg><line /></svg></div>";
    expect((await stamped("a.jsx", code)).match(/<\w+(?= data-loc)/g)).toEqual(["<div", "<svg", "<line"]);
  });

  test("leaves tags in strings and comments alone", async () => {
    expect(await stamped("a.js", 'const a = "<p>x</p>"; // <b/>')).toBeUndefined();
  });
});

test("template literals are stamped only where they become DOM", async () => {
  const code = [
    'el.innerHTML = `<p a="${<T>x}">${on ? html`<b>1</b>` : "<i>"}</p><h${n}>`;',
    "const mail = `<p>Dear</p>`;",
  ].join("\n");
  expect(await stamped("a.ts", code)).toBe(
    code.replace("<p", '<p data-loc="a.ts:1:16"').replace("<b", '<b data-loc="a.ts:1:43"'),
  );
});

test("HTML: stamps what is drawn, once, and not inside scripts", async () => {
  const code = '<!doctype html><title>t</title><script>"<i>"</script>\n<BODY><b><p>x</b>y<table><tr><td>1';
  expect((await stamped("i.html", code)).match(/<\w+ data-loc="[^"]+"/g)).toEqual([
    '<BODY data-loc="i.html:2:0"',
    '<b data-loc="i.html:2:6"',
    '<p data-loc="i.html:2:9"',
    '<table data-loc="i.html:2:18"',
    '<tr data-loc="i.html:2:25"',
    '<td data-loc="i.html:2:29"',
  ]);
});

test("Vue: stamps elements, and components by a key that they never see", async () => {
  const code = `<script setup>const a = "<p>"</script>
<template><Card><template #a><p v-if="a < 1">x</p></template><slot /></Card></template>`;
  expect(await stamped("A.vue", code)).toBe(
    code.replace("<Card", '<Card ref_key="A.vue:2:10"').replace("<p v", '<p data-loc="A.vue:2:29" v'),
  );
  expect(await stamped("A.vue", '<template lang="pug">p <b>x</b></template>')).toBeUndefined();
});

test("Svelte: stamps inside blocks, beside TypeScript and Sass", async () => {
  const code = `<script lang="ts">let a: number[] = []</script>
{#each a as b}<Row><li>{b as number}</li></Row>{:else}<p>none</p>{/each}
<style lang="scss">$a: 1; // note
</style>`;
  expect(await stamped("A.svelte", code)).toBe(
    code.replace("<li", '<li data-loc="A.svelte:2:19"').replace("<p", '<p data-loc="A.svelte:2:54"'),
  );
});

test.each([
  ["a.jsx", "<p>é😀<b>x</b>\n  <i>y</i></p>", 0],
  ["a.html", "<p>é😀<b>x</b>\n  <i>y</i></p>", 0],
  ["a.svelte", "<p>é😀<b>x</b>\n  <i>y</i></p>", 0],
  ["a.vue", "<template><p>é😀<b>x</b>\n  <i>y</i></p></template>", 10],
])("%s: a byte-order mark, CRLF and CR change no place", async (file, code, shift) => {
  const clean = await stamped(file, code);
  expect(clean.match(/\d+:\d+/g)).toEqual([`1:${shift}`, `1:${shift + 6}`, "2:2"]);
  for (const ending of ["\r\n", "\r"]) {
    const saved = (text) => `\uFEFF${text.replaceAll("\n", ending)}`;
    expect(await stamped(file, saved(code))).toBe(saved(clean));
  }
  expect(await stamped(file, clean)).toBeUndefined();
});

test("a file's name stays text", async () => {
  const { js } = compile(await stamped('{a} "b".svelte', "<p>x</p>"), { generate: "server" });
  expect(js.code).toContain('data-loc="{a} &quot;b&quot;.svelte:1:0"');
});

test("broken code and other languages are left to the user's compiler", async () => {
  expect(await stamped("a.jsx", "<p>{</p>")).toBeUndefined();
  expect(await stamped("a.svelte", "{#if a}<p>x</p>")).toBeUndefined();
  expect(["a.css", "a.ts", "a.tsx"].map(canStamp)).toEqual([false, true, true]);
});

describe("uses in React", () => {
  const inReact = async (code) => (await stamp(code, { file: "a.jsx", jsx: "react" }))?.code;
  const use = (place, tag) => `__clicksmithUse("a.jsx:${place}", ${tag})`;

  test("a component's tag goes through a call, gets no prop, and stays on its line", async () => {
    const code = "function A() {\nreturn<B x=<C /> y={<D />}><E /><E /><Fragment /></B>;\n}";
    const result = await inReact(code);
    const inner = `<B x={${use("2:11", "<C />")}} y={ ${use("2:20", "<D />")}}>{${use("2:27", "<E />")}}{${use("2:32", "<E />")}}<Fragment /></B>`;
    expect(result.split("\n").slice(0, 3)).toEqual(["function A() {", `return ${use("2:6", inner)};`, "}"]);
    expect(await inReact(result)).toBeUndefined();
  });

  test("what a macro reads is left as it is", async () => {
    expect(
      await inReact('import { Trans } from "@lingui/react/macro";\n<Trans>A <Link>b</Link></Trans>'),
    ).toBeUndefined();
  });

  test("on a server, only the stack that React shares past its limit is replaced", async () => {
    const context = vm.createContext({});
    vm.runInContext((await inReact("<A />")).split("\n")[1], context);
    const [own, shared] = [new Error("own"), new Error("shared")];
    const made = [own, shared, shared, shared].map((_debugStack, index) =>
      context.__clicksmithUse(`(a) b.jsx:${index}:0`, Object.freeze({ props: {}, _debugStack })),
    );
    expect(made[0]._debugStack).toBe(own);
    expect(
      made
        .slice(2)
        .map((each) => decodeURIComponent(/clicksmith:\/\/\/([^:]+)/.exec(each._debugStack.stack)[1])),
    ).toEqual(["(a) b.jsx:2:0", "(a) b.jsx:3:0"]);
  });
});

describe("Vue's render functions", () => {
  const key = (column) => `ref_key: "a.ts:2:${column}"`;
  test.each([
    ["h(A)", `h(A, { ${key(0)} })`],
    ['h("b", "text")', `h("b", { ${key(0)} }, "text")`],
    ["h(A, { b }, () => h(B))", `h(A, { ${key(0)}, b }, () => h(B, { ${key(18)} }))`],
    ["h(A, null, c)", `h(A, { ${key(0)}, ...(null) }, c)`],
    ["h(A, propsOrChildren)", undefined],
    ["list.map((h) => h(A))", undefined],
  ])("%s", async (call, expected) => {
    expect((await stamped("a.ts", `import { h } from "vue";\n${call}`))?.split("\n")[1]).toBe(expected);
  });

  test("JSX and calls in a script block", async () => {
    const code = '<script setup lang="tsx">\nconst a = <NTag />, b = h("i");\n</script>';
    expect(await stamped("A.vue", code)).toBe(
      code.replace("<NTag", '<NTag ref_key="A.vue:2:10"').replace('"i"', '"i", { ref_key: "A.vue:2:24" }'),
    );
  });
});

test("Astro: elements carry their uses, and islands are left alone", async () => {
  const code = `---
import Card from "./Card.astro"; import Counter from "./Counter.jsx";
const less = 1 < 2 ? "<p>" : "";
---
<!-- <i> -->{items.map((a) => a < 2 ? <Card {...a} /> : <p>it's {\`}\${a}\`}<br></p>)}
<Counter client:load /><script>"<b>"</script>`;
  const uses = 'Astro.props["data-uses"]';
  expect(await stamped("a.astro", code)).toBe(
    code
      .replace("{...a}", `{...a} data-uses={"a.astro:5:38|" + (${uses} ?? "")}`)
      .replace("<p>it", `<p data-loc="a.astro:5:56" data-uses={${uses}}>it`)
      .replace("<br", `<br data-loc="a.astro:5:73" data-uses={${uses}}`),
  );
  for (const broken of ["<p>{a</p>", "<p><b></p>", '<p a="', "{`"])
    expect(await stamped("a.astro", broken)).toBeUndefined();
});
