import fs from "node:fs";
import path from "node:path";
import { resolveConfig } from "vite";
import { expect, test } from "vitest";
import { diskReadersOf, namesIn } from "../../src/vite/disk-readers.js";
import { postcssReadersOf } from "../../src/vite/postcss-readers.js";

function project(files: Record<string, string> = {}) {
  const repoRoot = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, "readers-"));
  const root = path.join(repoRoot, "web");
  fs.mkdirSync(root);
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(repoRoot, name), text);
  return { repoRoot, root };
}

test("Vite's own plugins and the official ones are trusted, and none for a name like theirs", async () => {
  const reading = (name: string) => ({ name, load: () => null });
  const plugins = [
    [reading("vite:command-lock"), reading("vite:vue"), false, Promise.resolve([reading("vite:svg-icons")])],
    ...["vite-plugin-svelte:load-custom", "vite-plugin-svelte-svg", "tanstack:router"].map(reading),
    { name: "vite:banner", transform: () => null },
  ];
  const config = await resolveConfig({ root: project().root, configFile: false, plugins }, "serve");
  expect(diskReadersOf(config.plugins, new Set(await namesIn(plugins)))).toEqual([
    { name: "vite:svg-icons", onlyLists: false },
    { name: "vite-plugin-svelte-svg", onlyLists: false },
    { name: "tanstack:router", onlyLists: true },
  ]);
});

const CREATOR = 'Object.assign(() => ({ postcssPlugin: "autoprefixer" }), { postcss: true })';

test.each([
  ["web/package.json", "{}", []],
  ["web/postcss.config.mjs", "export default { plugins: { tailwindcss: {}, other: false } };", []],
  [
    "web/postcss.config.cjs",
    'module.exports = { plugins: { "@pandacss/dev/postcss": {} } };',
    ["@pandacss/dev/postcss"],
  ],
  [
    "postcss.config.mjs",
    `export default () => ({ plugins: [${CREATOR}, { postcssPlugin: "unocss" }] });`,
    ["unocss"],
  ],
  ["web/package.json", '{ "postcss": { "plugins": { "@unocss/postcss": {} } } }', ["@unocss/postcss"]],
  ["web/.postcssrc.yml", "plugins:\n  autoprefixer: {}", ["named in .postcssrc.yml"]],
])("the PostCSS plugins that may read the disk, by %s: %s", async (file, text, names) => {
  const { repoRoot, root } = project({ [file]: text });
  expect((await postcssReadersOf({ root, css: {} }, repoRoot)).map(({ name }) => name)).toEqual(names);
});

test("PostCSS plugins in Vite's config replace those of a file", async () => {
  const { repoRoot, root } = project({ ".postcssrc": '{ "plugins": { "other": {} } }' });
  const plugins = [{ postcssPlugin: "tailwindcss" }, { postcssPlugin: "pandacss" }];
  expect(await postcssReadersOf({ root, css: { postcss: { plugins } } }, repoRoot)).toEqual([
    { name: "pandacss", onlyLists: false, tool: "PostCSS" },
  ]);
});
