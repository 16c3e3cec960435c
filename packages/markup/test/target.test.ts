import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { countUses } from "../src/app/count-uses.js";
import { AppSource, findTarget } from "../src/target/index.js";

function appOf(files, shown?) {
  const root = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, "target "));
  for (const [file, code] of Object.entries<string>(files)) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), code);
  }
  return Object.assign(new AppSource(root, shown), { root });
}

/** `places` are `file:line`, the mark's own first. The answer has `?` after a guess. */
async function targetIn(files, places, el, hints = {}) {
  const [own, ...owners] = places.map((place) => ({
    file: place.split(":")[0],
    line: Number(place.split(":")[1]),
  }));
  const frameworkHints = { ownText: el.text !== undefined, linkedOwners: owners.length, ...hints };
  const target = await findTarget(appOf(files), {
    locator: own && { kind: "source", ...own },
    owners,
    el,
    frameworkHints,
  });
  return target && `${target.file}:${target.line}${target.guess ? "?" : ""}`;
}

describe("a component's own line or its use", () => {
  const page = (...uses) => `import { A } from "./a";\nconst Page = () => <>\n${uses.join("\n")}\n</>;`;
  test.each([
    ["passes its props on", "(props) => <b {...props} />", ["<A>{x}</A>"], "Hi", "page.jsx:3"],
    [
      "has a variable tag",
      '({ as: Tag = "b", ...props }) => <Tag {...props} />',
      ["<A />"],
      undefined,
      "page.jsx:3",
    ],
    [
      "shows a prop that the use spells out",
      "({ title }) => <b>{title}</b>",
      ['<A title="Hi" />'],
      "Hi",
      "page.jsx:3",
    ],
    [
      "shows a prop that is data",
      "({ title }) => <b>{title}</b>",
      ["<A title={a.b} />", "<A />"],
      "Hi",
      "a.jsx:1",
    ],
    [
      "shows a prop that the use translates",
      "({ title }) => <b>{title}</b>",
      ['<A title={t("hi")} />'],
      "Hi",
      "page.jsx:3",
    ],
    [
      "shows a prop that the use words",
      "({ title }) => <b>{title}</b>",
      ["<A title={`Hi $" + "{name}`} />"],
      "Hi you",
      "page.jsx:3",
    ],
    [
      "shows the content of one use of many",
      "({ children }) => <i><Dot /><b>{children}</b></i>",
      ["<A>{role}</A>", "<A />"],
      "Hi",
      "page.jsx:3",
    ],
    [
      "is the inner container of a building block",
      "({ children, ...props }) => <i {...props}><b>{children}</b></i>",
      ["<A><u /></A>", "<A />"],
      undefined,
      "page.jsx:3",
    ],
    [
      "is the inner container of a layout",
      "({ children }) => <i><Nav /><b>{children}</b></i>",
      ["<A><u /></A>", "<A />"],
      undefined,
      "a.jsx:1",
    ],
    [
      "shows a field of an object that the use spells out",
      "({ item }) => <i><b>{item.title}</b></i>",
      ['<A item={{ title: "Hi" }} />'],
      "Hi",
      "page.jsx:3",
    ],
    [
      "shows a field of a record",
      "({ item }) => <i><b>{item.title}</b></i>",
      ["<A item={row} />"],
      "Hi",
      "a.jsx:1",
    ],
    [
      "is an icon that the use names",
      "({ icon }) => <i>Go<Icon icon={icon} /></i>",
      ['<A icon="home" />'],
      undefined,
      "page.jsx:3",
    ],
    [
      "is an ornament of a building block",
      "(props) => <i {...props}><b /></i>",
      ["<A />", "<A />"],
      undefined,
      "page.jsx:3",
    ],
    [
      "spreads its props around a value",
      "({ source, ...rest }) => <b {...rest}>{read(source)}</b>",
      ["<A />"],
      "Hi",
      "page.jsx:3",
    ],
    [
      "shows a value in a component with many uses",
      "({ id }) => <i><b>{find(id)}</b></i>",
      Array(5).fill("<A id={1} />"),
      "Hi",
      "page.jsx:3",
    ],
    [
      "shows a value that none of its many uses sets",
      "() => <i><b>{name}</b></i>",
      Array(5).fill("<A />"),
      "Hi",
      "a.jsx:1",
    ],
    [
      "translates its own words for many uses",
      '() => <i><b>{t("hi")}</b></i>',
      Array(5).fill("<A id={1} />"),
      "Hi",
      "a.jsx:1",
    ],
    [
      "is a field of a form with many uses",
      "({ of }) => of.map((x) => <b>{x.label}</b>)",
      [...Array(5).fill("<A of={all} />"), '{use({ label: "Hi" })}'],
      "Hi *",
      "page.jsx:8",
    ],
    [
      "shows a record's field for many uses",
      "({ user }) => <i><b>{user.name}</b></i>",
      Array(5).fill("<A user={a} />"),
      "Hi",
      "a.jsx:1",
    ],
    ["has words of its own", "(props) => <b {...props}>Hi</b>", ["<A />", "<A />"], "Hi", "a.jsx:1"],
    [
      "is a layout with one use",
      "({ children }) => <b>{children}</b>",
      ["<A><i /></A>"],
      undefined,
      "a.jsx:1",
    ],
    [
      "is a container with many",
      "({ children }) => <b>{children}</b>",
      ["<A><i /></A>", "<A />"],
      undefined,
      "page.jsx:3",
    ],
    [
      "is an item of a list",
      "({ list }) => list.map((x) => <b>{x.name}</b>)",
      ["<A />", "<A />"],
      "Hi",
      "a.jsx:1",
    ],
  ])("a tag that %s", async (_, component, uses, text, expected) => {
    const files = { "a.jsx": `export const A = ${component};`, "page.jsx": page(...uses) };
    expect(await targetIn(files, ["a.jsx:1", "page.jsx:3"], { tag: "b", text })).toBe(expected);
  });

  test("a use that the page could not name leaves a guess", async () => {
    const files = { "a.jsx": "export const A = (props) => <b {...props} />;" };
    expect(await targetIn(files, ["a.jsx:1"], { tag: "b" })).toBe("a.jsx:1?");
  });

  test("a tag in a render prop belongs to the component that writes it", async () => {
    const files = {
      "a.jsx": "export const A = ({ label }) => (\n<Field render={() =>\n<b>{label}</b>} />);",
      "page.jsx": page('<A label="Hi" />'),
    };
    expect(await targetIn(files, ["a.jsx:3", "a.jsx:2", "page.jsx:3"], { tag: "b", text: "Hi" })).toBe(
      "page.jsx:3",
    );
  });

  test.each([
    [
      "vue",
      '<template><b><slot name="head" /></b></template>',
      "<template>\n<A>\n<template #head>Hi</template></A></template>",
    ],
    ["astro", '<b><slot name="head" /></b>', '\n<A>\n<Fragment slot="head">Hi</Fragment></A>'],
  ])("%s: words in a named slot", async (type, component, use) => {
    const files = { [`A.${type}`]: component, [`page.${type}`]: use };
    expect(await targetIn(files, [`A.${type}:1`, `page.${type}:2`], { tag: "b", text: "Hi" })).toBe(
      `page.${type}:3`,
    );
  });
});

test.each([
  ["h(Icon, { icon, ...attrs })", "page.vue:1"],
  ['h("b", () => [slots.default()])', "page.vue:1"],
  ['h("b", "Hi"), other({ ...attrs })', "icon.ts:2"],
])("a render function's %s", async (call, expected) => {
  const files = { "icon.ts": `export const A = () =>\n${call};`, "page.vue": "<template><A /></template>" };
  expect(await targetIn(files, ["icon.ts:2", "page.vue:1"], { tag: "b" })).toBe(expected);
});

test("a library's cell is its column's, or a guess", async () => {
  const files = {
    "t.jsx": 'const columns = [\n{ title: "Name" },\n];\nconst T = () => <Table columns={columns} />;',
  };
  expect(await targetIn(files, ["t.jsx:4"], { tag: "td", text: "Ada" }, { column: "Name" })).toBe("t.jsx:2");
  expect(await targetIn(files, ["t.jsx:4"], { tag: "td", text: "36" }, { column: "Age" })).toBe("t.jsx:4?");
  expect(await targetIn({ "c.jsx": "<TableCell />" }, ["c.jsx:1"], { tag: "td" }, { column: "Age" })).toBe(
    "c.jsx:1",
  );
  const apart = {
    "columns.ts": 'export const columns = [\n{ label: "Name" }];',
    "other.ts": 'const form = { label: "Name" };',
    "t.vue":
      '<script>import { columns } from "./columns";</script>\n<template><el-table :columns /></template>',
  };
  expect(await targetIn(apart, ["t.vue:2"], { tag: "td", text: "Ada" }, { column: "Name" })).toBe(
    "columns.ts:2",
  );
});

describe("what a library draws from a list", () => {
  const item = (files, places) => targetIn(files, places, { tag: "li", text: "Users" }, { ownText: false });
  const menu = (code) => `<script>${code}</script>\n<template><n-menu :options="menu" /></template>`;

  test("is its entry, also when the entry has a translation's key", async () => {
    const files = { "locale.json": '{ "nav": { "people": "Users" } }' };
    for (const label of ['"Users"', "$t('nav.people')", '"nav.people"']) {
      const code = menu(`const menu = [{ label: ${label} }];`);
      expect(await item({ ...files, "menu.vue": code }, ["menu.vue:2"])).toBe("menu.vue:1");
    }
  });

  test("is a guess when there are two entries or it is far from what is no menu, and the tag when there is none", async () => {
    const routes = 'export default [{ meta: { title: "Users" } }];';
    const twice = menu('const menu = [{ label: "Users" }, { label: "Users" }];');
    expect(await item({ "menu.vue": menu(""), "routes.ts": routes }, ["menu.vue:2"])).toBe("routes.ts:1");
    const select = menu("").replace("n-menu", "n-select");
    expect(await item({ "menu.vue": select, "routes.ts": routes }, ["menu.vue:2"])).toBe("routes.ts:1?");
    expect(await item({ "menu.vue": twice }, ["menu.vue:2"])).toBe("menu.vue:1?");
    expect(await item({ "menu.vue": menu("") }, ["menu.vue:2"])).toBe("menu.vue:2");
  });

  test("is in the list that the tag is given, of two with that label", async () => {
    const code = menu('const other = [{ label: "Users" }];\nconst menu = [{ label: "Users" }];');
    expect(await item({ "menu.vue": code }, ["menu.vue:3"])).toBe("menu.vue:2");
  });

  test.each([
    ["a tab's label", '<el-tab-pane label="One" />\n<el-tab-pane label="Two" />', "Two", "a.vue:3"],
    [
      "an item's content",
      '<el-item label="A">One</el-item>\n<el-item label="B">Two</el-item>',
      "Two",
      "a.vue:3",
    ],
    ["the label of a loop's item", '<el-tab-pane v-for="x in all" :label="x.name" />', "Two", "a.vue:2"],
    ["a computed label", '<el-tab-pane :label="a" />\n<el-tab-pane :label="b" />', "Two", "a.vue:1?"],
    ["a bar, with tabs that draw themselves", "<el-tab>One</el-tab>", undefined, "a.vue:1"],
  ])("is the child that a tag reads, for %s", async (_, children, text, expected) => {
    const files = { "a.vue": `<template><el-tabs>\n${children}</el-tabs></template>` };
    expect(await targetIn(files, ["a.vue:1"], { tag: "div", text }, { part: true })).toBe(expected);
  });

  test("is not a look-alike, for a tag that takes no list", async () => {
    const code = 'const roles = [{ title: "Users" }];\n<Chip label={row.role} />;';
    expect(await targetIn({ "a.jsx": code }, ["a.jsx:2"], { tag: "span", text: "Users" })).toBe("a.jsx:2");
  });

  test("is its column through a wrapper of the app's own, and among the table's children", async () => {
    const files = {
      "grid.jsx": "export const Grid = (props) => <DataGrid {...props} />;",
      "page.jsx":
        'const columns = [\n{ headerName: "Name" }];\nconst Page = () => <Grid columns={columns} />;',
      "t.vue": `<template><el-input label="Name" /><el-table>\n<el-column :label="t('who')" /></el-table></template>`,
      "locale.json": '{ "who": "Name" }',
    };
    const cell = (places, column) => targetIn(files, places, { tag: "div", text: "Ada" }, { column });
    expect(await cell(["grid.jsx:1", "page.jsx:3"], "Name")).toBe("page.jsx:2");
    expect(await cell(["grid.jsx:1", "page.jsx:3"], "Age")).toBe("page.jsx:3?");
    files["t.vue"] = files["t.vue"].replace("<el-table>", "\n<el-table>");
    expect(await cell(["t.vue:2"], "Name")).toBe("t.vue:3");
  });
});

describe.each([
  ["clean", (text) => text],
  ["with a byte-order mark and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
])("Markdown, %s", (_, saved) => {
  const text = "It’s a long line with a link, and it wraps.";
  const files = {
    "mdx.jsx": "export const parts = { p: (props) => <p {...props} /> };\nconst Page = () => <Content />;",
    "my post.mdx": saved("# Hi\n\nIt's a **long** line with [a link](/to/it),\nand it wraps.\n"),
    "README.md": text,
  };
  test("text is found in the content, whatever draws it", async () => {
    for (const places of [["mdx.jsx:1"], ["mdx.jsx:2"]]) {
      expect(await targetIn(files, places, { tag: "p", text })).toBe("my post.mdx:3");
    }
    const query = { el: { tag: "strong", text: "long" }, frameworkHints: { blockText: text } };
    const owners = [{ file: "mdx.jsx", line: 2 }];
    expect(await findTarget(appOf(files), { ...query, owners })).toEqual({ file: "my post.mdx", line: 3 });
  });

  test("on a page with no known line it is a guess, since a doc may quote a template", async () => {
    expect(await targetIn(files, [], { tag: "p", text })).toBe("my post.mdx:3?");
  });

  test("short text, and text from elsewhere, are guesses", async () => {
    expect(await targetIn(files, [], { tag: "h1", text: "Hi" })).toBe("my post.mdx:1?");
    for (const line of [1, 2]) {
      expect(await targetIn(files, [`mdx.jsx:${line}`], { tag: "p", text: "From a server." })).toBe(
        `mdx.jsx:${line}?`,
      );
    }
  });
});

test("uses are counted through aliases, barrels, renames and automatic imports, and not by name alone", async () => {
  const app = appOf({
    "package.json": '{ "name": "app", "dependencies": { "@mui/material": "1" } }',
    "src/ui/button.jsx": "export const Button = () => <b />;",
    "src/alias.jsx": 'import { Button } from "@/ui/button"; <><Button /><Button></Button></>',
    "src/barrel.jsx": 'import { Button as B } from "./ui"; <B />',
    "src/namespace.jsx": 'import * as UI from "~/ui"; <UI.Button />',
    "src/library.jsx": 'import { Button } from "@mui/material"; <Button />',
    "src/own.jsx": "const Button = () => <button />; <Button />",
    "src/button.test.jsx": 'import { Button } from "./ui"; <Button />',
    "src/user-card/index.vue": "<template><b /></template>",
    "src/auto.vue": "<template><user-card /><UserCard /></template>",
    "src/renamed.vue":
      '<script>import Card from "./user-card/index.vue"</script><template><Card /></template>',
  });
  expect(await countUses(app, { file: "src/ui/button.jsx", name: "Button" })).toBe(4);
  expect(await countUses(app, { file: "src/user-card/index.vue" })).toBe(3);
});

test("only source files inside the project are read, and a preview's come first", () => {
  const outside = appOf({ "a.js": "outside" });
  const app = appOf({ ".env": "A=1", "a.js": "saved", "b.js": "saved" }, (file) =>
    file === "b.js" ? "previewed" : undefined,
  );
  fs.symlinkSync(outside.root, path.join(app.root, "link"));
  const names = ["a.js", "b.js", ".env", "link/a.js", path.relative(app.root, `${outside.root}/a.js`)];
  expect(names.map((name) => app.read(name))).toEqual([
    "saved",
    "previewed",
    undefined,
    undefined,
    undefined,
  ]);
});
