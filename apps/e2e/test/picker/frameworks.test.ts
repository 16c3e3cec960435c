import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { startDev } from "../../src/support/dev-session.js";
import { createFixtureApp, git, writeFiles } from "../../src/support/fixture-app.js";
import { largeNextPage } from "../../src/support/large-next-page.js";
import { libraryPages } from "../../src/support/library-pages.js";
import { probePicker } from "../../src/support/picker-probe.js";
import { createReact18App } from "../../src/support/react-18.js";
import { IS_SLOW } from "../slow.js";

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

async function open(fixture, options, ready) {
  const app = await (options.create ?? createFixtureApp)(fixture, options);
  const dev = await startDev(app, options.args);
  const page = await browser.newPage();
  onTestFinished(async () => {
    await page.close();
    await dev.stop();
  });
  const probe = await probePicker(page, { takesMarks: false });
  await page.goto(`http://localhost:${app.port}/`, { timeout: 90_000 });
  await page.waitForSelector(ready, { timeout: 90_000 });
  await page.waitForSelector("clicksmith-picker", { state: "attached" });
  return { ...app, page, probe };
}

/** The source from a place on, which is what a place must be checked against. */
function textAt(root, { file, line, column }) {
  const text = fs.readFileSync(path.join(root, file), "utf8").split("\n")[line - 1];
  return column === undefined ? text.trim() : text.slice(column);
}

// In each language: a button that is used twice, once as the content of a card, which does not own it.
const REACT = (folder, app, directive = "") => ({
  [`${folder}/Buy.jsx`]: "export const Buy = ({ label }) => (\n  <button>{label}</button>\n);\n",
  [`${folder}/Card.jsx`]: "export const Card = ({ children }) => <section>{children}</section>;\n",
  [`${folder}/${app}.jsx`]: `${directive}import { Buy } from "./Buy";
import { Card } from "./Card";
export function App() {
  return (
    <main>
      <Buy label="One" />
      <Card>
        <Buy label="Two" />
      </Card>
    </main>
  );
}
export default App;\n`,
});
const USES = '<main>\n<Buy label="One" />\n<Card>\n<Buy label="Two" />\n</Card>\n</main>';
const IMPORTS = (type) => `import Buy from "./Buy.${type}"; import Card from "./Card.${type}";`;
const ADDS_LINES = `import react from "@vitejs/plugin-react";
const addLines = { name: "lines", enforce: "pre", transform: (code, id) => (id.endsWith(".jsx") ? "\\n\\n\\n" + code : null) };
export default { plugins: [addLines, react()] };`;

const STACKS = {
  "React 19": ["react", { files: REACT("src", "App") }],
  "React 18, behind a plugin that adds lines": [
    "react",
    { files: { ...REACT("src", "App"), "vite.config.js": ADDS_LINES }, create: createReact18App },
  ],
  "Next's server components": ["next", { files: REACT("app", "page") }],
  "Next's client components": ["next", { files: REACT("app", "page", '"use client";') }],
  Vue: [
    "vue",
    {
      files: {
        "src/Buy.vue":
          '<script setup>defineProps(["label"])</script>\n<template><button>{{ label }}</button></template>',
        "src/Card.vue": "<template><section><slot /></section></template>",
        "src/App.vue": `<script setup>${IMPORTS("vue")}</script>\n<template>${USES}</template>`,
      },
    },
  ],
  Svelte: [
    "svelte",
    {
      files: {
        "src/Buy.svelte": "<script>let { label } = $props();</script>\n<button>{label}</button>",
        "src/Card.svelte":
          "<script>let { children } = $props();</script><section>{@render children()}</section>",
        "src/App.svelte": `<script>${IMPORTS("svelte")}</script>\n${USES}`,
      },
    },
  ],
};

test.each(Object.keys(STACKS).filter((name) => IS_SLOW || name !== "Next's client components"))(
  "%s: a mark names its line and its use, after a hot reload too",
  async (stack) => {
    const [fixture, options] = STACKS[stack];
    const { root, page, probe } = await open(fixture, options, "text=Two");
    const expectMark = async (label) => {
      const mark = await probe.mark(`text=${label}`);
      expect(textAt(root, mark.locator)).toMatch(/^<button/);
      expect(mark.locator.guess).toBeUndefined();
      expect(textAt(root, mark.owners[0])).toBe(`<Buy label="${label}" />`);
      expect(textAt(root, mark.target)).toBe(`<Buy label="${label}" />`);
      expect(mark.owners.map(({ name }) => name)).not.toContain("Card");
      expect(mark).toMatchObject({ instance: { index: 1, count: 2 }, frameworkHints: { component: "Buy" } });
      expect(mark.frameworkHints.ownerCounts[0]).toBe(1);
    };
    await expectMark("Two");
    expect(await page.locator("[ref_key]").count()).toBe(0);

    const moved = Object.entries<string>(options.files)
      .filter(([file]) => /Buy|App|page/.test(file))
      .map(([file, code]) => [
        file,
        `\n\n${code.replace("Two", "Three").replace("<button>", `<button ${file.endsWith("jsx") ? "className" : "class"}="new">`)}`,
      ]);
    writeFiles(root, Object.fromEntries(moved));
    await page.waitForSelector("text=Three");
    await page.waitForSelector("button.new");
    await expectMark("Three");
  },
);

describe("MUI and Radix", () => {
  test("a library's element points at its use, and its dialogs and menus stay open", async () => {
    const { root, page, probe } = await open("react", libraryPages("react"), "text=In a portal");
    const chip = await probe.mark("text=New >> nth=-1");
    expect(textAt(root, chip.locator)).toMatch(/^<Chip label="New"/);
    expect(chip.frameworkHints).toMatchObject({ component: "Chip", part: true });
    const choose = await probe.mark("text=Choose >> nth=1");
    expect(textAt(root, choose.locator)).toMatch(/^<Button variant="contained">/);
    expect(textAt(root, choose.owners[0])).toMatch(/^<Plan name="Pro"/);
    expect(choose.instance).toEqual({ index: 1, count: 2 });

    const frame = await probe.frame();
    for (const [opener, inside, tag] of [
      ["Open the MUI dialog", "Leave?", "<DialogTitle>"],
      ["Open the Radix dialog", "Delete it?", "<Dialog.Title>"],
      ["Open the menu", "Rename", "<DropdownMenu.Item>"],
    ]) {
      await page.getByText(opener).click();
      await page.getByText(inside).hover();
      await page.getByRole("button", { name: "Mark an element" }).click();
      const { locator } = await probe.offered(() => page.getByText(inside).click());
      expect(textAt(root, locator)).toMatch(new RegExp(`^${tag}`));
      await frame.click("textarea");
      await page.keyboard.type("x");
      expect(await page.getByText(inside).isVisible()).toBe(true);
      await probe.tell({ type: "open", open: false });
      await page.waitForSelector("clicksmith-picker .panel", { state: "hidden" });
      await page.locator("[role=dialog], [role=menu]", { hasText: inside }).press("Escape");
      await page.getByText(inside).waitFor({ state: "hidden" });
    }
    expect(await frame.inputValue("textarea")).toBe("xxx");
  });
});

/** Checks that each element's target is certain, and that the source there starts as expected. */
async function expectTargets({ root, probe }, expected) {
  for (const [selector, start] of Object.entries<string>(expected)) {
    const { target } = await probe.mark(selector);
    expect([selector, target.guess, textAt(root, target).slice(0, start.length)]).toEqual([
      selector,
      undefined,
      start,
    ]);
  }
}

test.runIf(IS_SLOW).each([
  ["Turbopack", []],
  ["webpack", ["--", "npm", "run", "dev", "--", "--webpack"]],
])("Next under %s: a page past React's limit of 10,000 stacks has its lines", async (_, args) => {
  const app = await open("next", { files: largeNextPage(), args }, "[data-hydrated]");
  await expectTargets(app, {
    "text=Server title": "<Title>Server title",
    "text=Server note": "<p>Server note",
    "text=From the server": "<Button>From the server",
    "text=Client title": "<Title>Client title",
    "text=From the client": "<Button>From the client",
  });
  expect(git(app.root, "status", "--porcelain", "--untracked-files=no")).toBe("");
});

test.runIf(IS_SLOW)("a source map that does not come makes a guess, and not a distant owner", async () => {
  const files = {
    "app/Badge.jsx": 'export function Badge({ as: Tag = "b" }) {\n  return <Tag>New</Tag>;\n}\n',
    "app/page.jsx": 'import { Badge } from "./Badge";\nexport default () => <main><Badge /></main>;\n',
  };
  const app = await open("next", { files }, "text=New");
  await expectTargets(app, { "text=New": "<Tag>" });
  await app.page.route("**/__nextjs_source-map*", (route) => route.abort("timedout"));
  const { target, locator } = await app.probe.mark("text=New");
  expect(locator.kind === "source" && !locator.guess).toBe(false);
  expect(target?.guess ?? true).toBe(true);
});

test("React: shared components, lists, columns and clones, in the mark and in the label", async () => {
  const files = {
    "src/ui.jsx": `import { createElement } from "react";
import { Slot } from "radix-ui";
export const CardTitle = (props) => <h3 {...props} />;
export function Button({ asChild, ...props }) {
  const Comp = asChild ? Slot.Root : "button";
  return <Comp {...props} />;
}
export const Table = ({ columns, rows }) => (
  <table><tbody>{rows.map((row) => <tr key={row}>{columns.map(({ cell }, key) => <td key={key}>{createElement(cell, { row })}</td>)}</tr>)}</tbody></table>
);`,
    "src/App.jsx": `import { Popover, Separator } from "radix-ui";
import { Button, CardTitle, Table } from "./ui";
const columns = [
  { cell: ({ row }) => <i>Cell {row}</i> },
  { cell: ({ row }) => <Button>Open {row}</Button> },
];
export const App = () => (
  <main>
    <CardTitle>Sign in</CardTitle>
    <Button asChild>
      <a href="#help">Help</a>
    </Button>
    <Popover.Root>
      <Popover.Trigger asChild>
        <Button>More</Button>
      </Popover.Trigger>
    </Popover.Root>
    <ul>{["one", "two"].map((item) =>
      <li key={item}>Item {item}</li>)}
    </ul>
    <Table columns={columns} rows={[1, 2]} />
    <Separator.Root ref={(node) => void (node && (node.innerHTML = "<b>By hand</b>"))} />
  </main>
);`,
  };
  const app = await open("react", { files, packages: { "radix-ui": "radix-ui" } }, "text=Sign in");
  await expectTargets(app, {
    "text=Sign in": "<CardTitle>",
    "text=Help": "<a href",
    "text=More": "<Button>More",
    "text=Item two": "<li",
    "text=Cell 2": "<i>",
    "text=Open 2": "<Button>Open",
    "text=By hand": "<Separator.Root",
  });
  await app.page.keyboard.press("Control+Shift+Period");
  await app.page.hover("text=More", { force: true });
  await expect
    .poll(() => app.page.textContent("clicksmith-picker .label"))
    .toMatch(/^Button.*src\/App\.jsx:15$/);
});

test("Vue: the items of a menu that render functions make", async () => {
  const files = {
    "src/menu.js": `import { h } from "vue";
export const Menu = { props: ["items"], render: ({ items }) => h("nav", items.map((item) => item())) };
export const items = [
  () => h("a", { href: "#a" }, "First"),
  () => h("a", "Second"),
];`,
    "src/App.vue":
      '<script setup>import { Menu, items } from "./menu.js"</script>\n<template><Menu :items /></template>',
  };
  const app = await open("vue", { files }, "text=Second");
  await expectTargets(app, { "text=First": 'h("a", { href', "text=Second": 'h("a", "Second")' });
  expect(await app.page.locator("[ref_key]").count()).toBe(0);
});
