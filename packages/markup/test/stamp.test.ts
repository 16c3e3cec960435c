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
