import { describe, expect, test } from "vitest";
import { edit } from "./edit-files.js";

const COMPONENT = { scope: "component" };

describe("a component that this page draws once", () => {
  const files = {
    "package.json": '{ "dependencies": { "tailwind-merge": "3" } }',
    "ui.jsx": `export function Button({ asChild, className, ...props }) {
const Comp = asChild ? Slot : "button";
return <Comp className={cn("flex px-4", className)} {...props} />; }
export const Logo = () =>
<b className="big">Acme</b>;`,
    "one.jsx":
      'import { Button, Logo } from "./ui";\nconst One = ({ rows }) => <>\n<Button>Save</Button>\n<Logo />\n{rows.map(() =>\n<Button>Open</Button>)}</>;',
    "two.jsx": 'import { Button, Logo } from "./ui";\nconst Two = () => <><Button /><Logo /></>;',
  };
  const button = (prompt, line, more?, all = files) =>
    edit(
      all,
      prompt,
      ["ui.jsx:3", `one.jsx:${line}`],
      { tag: "button", text: "Save", attrs: { class: "flex px-4" } },
      more,
    );

  test("is changed at its use, also where a class overrides the component's", async () => {
    expect(await button("class #1 +wide", 3)).toEqual(['<Button className="wide">Save</Button>']);
    expect(await button("class #1 +px-6 -px-4", 3)).toEqual(['<Button className="px-6">Save</Button>']);
    expect(await button("text #1 Keep", 3)).toEqual(["<Button>Keep</Button>"]);
  });

  test("keeps its own classes unless the scope says otherwise", async () => {
    await expect(button("class #1 -flex", 3)).rejects.toThrow("Button, which is used in 3 places");
    await expect(button("class #1 +px-6 -px-4", 3, {}, { ...files, "package.json": "{}" })).rejects.toThrow(
      "used in 3 places",
    );
    expect(await button("class #1 -flex", 3, COMPONENT)).toEqual([
      expect.stringContaining('cn("px-4", className)'),
    ]);

    const logo = (more?) => edit(files, "class #1 +red", ["ui.jsx:5", "one.jsx:4"], { tag: "b" }, more);
    await expect(logo()).rejects.toThrow("Logo, which is used in 2 places");
    expect(await logo(COMPONENT)).toEqual(['<b className="big red">Acme</b>;']);
  });

  test("a list of one row is still a list, and its scope reaches no farther than the list", async () => {
    await expect(button("class #1 +wide", 6)).rejects.toThrow("each item of a list");
    expect(await button("class #1 +wide", 6, COMPONENT)).toEqual([
      '<Button className="wide">Open</Button>)}</>;',
    ]);
  });

  test("a guess is refused", async () => {
    await expect(button("text #1 x", 3, { target: { file: "a.md", line: 1, guess: true } })).rejects.toThrow(
      "no certain",
    );
  });
});

test.each([
  ["<p>Page {n} of {all}</p>", "Page 1 of 9", "Sheet 1 of 9", "<p>Sheet {n} of {all}</p>"],
  ["<p>Hello <b>you</b></p>", "Hello you", "Hello me", "<p>Hello <b>me</b></p>"],
  ["<p>{busy ? <Spin /> : <Go />} Send</p>", "Send", "Post", "<p>{busy ? <Spin /> : <Go />} Post</p>"],
  ["<p>{isNew ? 'Add' : 'Edit'}</p>", "Add", "It's new", "<p>{isNew ? 'It\\'s new' : 'Edit'}</p>"],
  ["<p>{on ? 'On' : 'Off'} today</p>", "On today", "Up today", "<p>{on ? 'Up' : 'Off'} today</p>"],
  ["<p>{on ? 'On' : 'Off'} today</p>", "On today", "Up now", undefined],
  ["<p>Page {n} of {all}</p>", "Page 1 of 9", "Page 2 of 9", undefined],
  ["<p>{mode === 'Add' && mode}</p>", "Add", "New", undefined],
])("one part of %s: %s to %s", async (before, shown, text, after) => {
  const changed = await edit({ "a.jsx": before }, `text #1 ${text}`, ["a.jsx:1"], {
    tag: "p",
    text: shown,
  }).catch(() => []);
  expect(changed[0]).toBe(after);
});

describe("text from data", () => {
  const list = (field, data) => ({
    "nav.jsx": `import { items } from "./data";\nconst Nav = () => items.map((item) =>\n<a>{item.${field}}</a>);`,
    "data.ts": data,
  });
  const item = (files, text, more?) =>
    edit(files, `text #1 ${text}`, ["nav.jsx:3"], { tag: "a", text: "Home" }, more);
  const HOME = 'export const items = [\n{ title: "Home", id: "Home" },\n{ title: "Help" }];';

  test("one item's string changes, and nothing else that reads the same", async () => {
    const files = { ...list("title", HOME), "other.ts": 'const page = { title: "Home" };' };
    expect(await item(files, 'My "start"')).toEqual(['{ title: "My \\"start\\"", id: "Home" },']);
  });

  test.each([
    ["is there twice", list("title", `${HOME}\nconst more = { title: "Home" };`), "Start", "expression"],
    ["is a key", list("id", HOME), "Start", "expression"],
    ["is compared", list("title", `${HOME}\nif (a === "Home") b();`), "Start", "expression"],
    ["could become markup", list("title", HOME), "<b>", "expression"],
    [
      "has another reader",
      { ...list("title", HOME), "b.ts": 'import { items } from "./data";\nsearch(items);' },
      "Start",
      "other places",
    ],
  ])("is refused when it %s", async (_, files, text, reason) => {
    await expect(item(files, text)).rejects.toThrow(reason);
  });

  test("is refused when the page shows it twice", async () => {
    await expect(item(list("title", HOME), "Start", { hints: { sameText: 2 } })).rejects.toThrow(
      "shown 2 times",
    );
  });

  test.each([
    ["locale.json", '{ "foot": { "home": "Home" }, "nav": {\n"home": "Home" } }', '"home": "Start" } }'],
    ["locale.yaml", "nav:\n  home: Home\n", "  home: Start"],
  ])("a translation in %s", async (file, table, after) => {
    const files = { "a.vue": "<template><a>{{ $t('nav.home') }}</a></template>", [file]: table };
    const run = (all, text) => edit(all, `text #1 ${text}`, ["a.vue:1"], { tag: "a", text: "Home" });
    expect(await run(files, "Start")).toEqual([after]);
    await expect(run(files, "a@b")).rejects.toThrow("expression");
    await expect(run({ ...files, "b.ts": "t('nav.home')" }, "Start")).rejects.toThrow("other places");
  });
});

test("classes that are kept in a constant change there, unless another tag reads it", async () => {
  const code = "<script>\nconst look = twMerge('flex mb-8', more);\n</script>\n<a class={look}>x</a>";
  const swap = (text) => edit({ "a.svelte": text }, "class #1 +mb-4 -mb-8", ["a.svelte:4"], { tag: "a" });
  expect(await swap(code)).toEqual(["const look = twMerge('flex mb-4', more);"]);
  await expect(swap(`${code}\n<b class={look}>y</b>`)).rejects.toThrow("not written here");
});

test("a heading that a library draws from a list of columns changes in that list", async () => {
  const files = {
    "t.jsx": 'const columns = [{ title: "Name" }];\nconst T = () => <Table columns={columns} />;',
  };
  const rename = (line) =>
    edit(files, "text #1 Who", ["t.jsx:2"], { tag: "th", text: "Name" }, { target: { file: "t.jsx", line } });
  expect(await rename(1)).toEqual(['const columns = [{ title: "Who" }];']);
  await expect(rename(2)).rejects.toThrow("not written here");
});

test("a library's tag whose classes the marked element does not have is left alone", async () => {
  const files = { "a.jsx": '<Select className="wide" />' };
  const add = (shown) => edit(files, "class #1 +red", ["a.jsx:1"], { tag: "div", attrs: { class: shown } });
  expect(await add("select wide")).toEqual(['<Select className="wide red" />']);
  await expect(add("select")).rejects.toThrow("another element");
});

test.each([
  ["+red", '<a className={on ? "p-1 big red" : "red"} />'],
  ["+p-2 -p-1", '<a className={on ? "p-2 big" : ""} />'],
  ["-wide", undefined],
])("classes that a condition chooses: %s", async (change, after) => {
  const files = { "a.jsx": '<a className={on ? "p-1 big" : ""} />' };
  expect((await edit(files, `class #1 ${change}`, ["a.jsx:1"], { tag: "a" }).catch(() => []))[0]).toBe(after);
});

test("what a table's column holds is drawn for each row, even if only one row has it now", async () => {
  const files = { "a.jsx": "<DataTable.Col>\n<b>Admin</b></DataTable.Col>" };
  await expect(edit(files, "class #1 +red", ["a.jsx:2"], { tag: "b" })).rejects.toThrow(
    "each item of a list",
  );
});

test("the translation that a condition chooses, and the data in one of a library's slots", async () => {
  const files = {
    "a.jsx": '<a>{open ? translate("less") : translate("more")}</a>',
    "locale.json": '{ "less": "Less",\n"more": "More" }',
    "b.vue": `<script setup>const user = { name: "Ada",\njob: "Cook" };</script><template>
<n-thing><template #header>{{ user.name }}</template><template #footer>{{ user.job }}</template></n-thing></template>`,
  };
  expect(await edit(files, "text #1 All", ["a.jsx:1"], { tag: "a", text: "More" })).toEqual([
    '"more": "All" }',
  ]);
  expect(await edit(files, "text #1 Chef", ["b.vue:3"], { tag: "p", text: "Cook" })).toEqual([
    expect.stringContaining('job: "Chef"'),
  ]);
});

describe("a component behind an alias or a wrapper", () => {
  const TAG = '<b className="big" />';
  const OWN = `const Logo = () => ${TAG};\n`;
  const NAMED = 'import { Brand } from "./ui";';
  const DEFAULT = 'import Brand from "./ui";';
  /** Each page imports it and uses it once. The mark has no use, as behind a library's wrapper. */
  function addClass(ui, imports, pages, more = {}) {
    const files = { "ui.tsx": ui, ...more };
    for (let page = 0; page < pages; page++)
      files[`${page}.jsx`] = `${imports}\nconst Page = () => <Brand />;`;
    return edit(files, "class #1 +red", ["ui.tsx:1"], { tag: "b" });
  }

  test.each([
    [`${OWN}export const Brand = memo(Logo);`, NAMED],
    [`${OWN}export { Logo as Brand };`, NAMED],
    [`${OWN}export const Brand = styled(Logo).attrs({})\`color: red\`;`, NAMED],
    [`${OWN}const themed = withTheme(Logo) as FC;\nexport default themed;`, DEFAULT],
    [`${OWN}export default connect(\n  toProps,\n)(Logo);`, DEFAULT],
    [`export const Brand = withTheme(() => ${TAG});`, NAMED],
    [`export const Brand = (() => ${TAG}) satisfies FC;`, NAMED],
    [`const themed = withTheme(function Logo() { return ${TAG}; });\nexport default themed;`, DEFAULT],
    [`export default connect(toProps)(() => ${TAG});`, DEFAULT],
    [
      `export ${OWN}`,
      'import Brand from "./container";',
      { "container.js": 'import { Logo as Plain } from "./ui";\nexport default connect()(Plain);' },
    ],
    [
      `${OWN}export default Logo;`,
      'import { Brand } from "./all";',
      { "all.js": 'export { default as Brand } from "./ui";' },
    ],
    [`export const Brand = () => ${TAG};`, 'const Brand = lazy(() => import("./ui").then(pick));'],
  ])("has its uses counted: %j", async (ui, imports, more?) => {
    await expect(addClass(ui, imports, 2, more)).rejects.toThrow("used in 2 places");
    expect(await addClass(ui, imports, 1, more)).toEqual([expect.stringContaining("big red")]);
  });

  test("with no name of its own is counted by its use's tag", async () => {
    const page = 'import { Card } from "./ui";\nconst Page = () => <Card.Logo />;';
    const files = { "ui.jsx": `Card.Logo = () => ${TAG};`, "one.jsx": page };
    const run = (all) => edit(all, "class #1 +red", ["ui.jsx:1", "one.jsx:2"], { tag: "b" });
    expect(await run(files)).toHaveLength(1);
    await expect(run({ ...files, "two.jsx": page })).rejects.toThrow("used in 2 places");
  });

  test.each(["module.exports = memo(Logo);", "export const parts = { Brand: withTheme(Logo) };"])(
    "is refused where they cannot be counted: %s",
    async (wrapped) => {
      await expect(addClass(OWN + wrapped, NAMED, 2)).rejects.toThrow("Logo, whose uses cannot be counted");
    },
  );

  test.each([
    'const routes = [{ path: "/", component: withLogin(Logo) }];',
    "const route = <Route component={withLogin(Logo)} />;",
    "export const start = () => createApp(Logo);",
    "Logo.propTypes = pick(Logo.all); register(Logo);",
  ])("is not taken for one in: %s", async (code) => {
    expect(await addClass(OWN + code, "", 0)).toHaveLength(1);
  });
});
