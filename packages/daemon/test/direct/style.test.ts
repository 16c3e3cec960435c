import { describe, expect, test } from "vitest";
import { edit } from "./edit-files.js";

const PAGE = '<main class="hero">\n<h1 class="title">Plans</h1>\n<p>Small print</p>\n</main>\n';
const style = (css, request, more = {}, files = {}) =>
  edit(
    { "index.html": PAGE, "a.css": css, ...files },
    `style #1 ${request}`,
    ["index.html:2"],
    { tag: "h1" },
    more,
  );
const ranked = (...rules) => ({
  cascade: rules.map(([selector, properties, more], rank) => ({
    selector,
    properties: properties.split(" "),
    rank,
    count: 1,
    ...more,
  })),
});

describe("a declaration", () => {
  test.each([
    ["padding: 4px;", "padding=12px", "padding: 12px;"],
    ["padding : 4px /* why */ !important;", "padding=12px", "padding : 12px !important;"],
    ["padding: 4px;", "padding-inline=12px", "padding: 4px 12px;"],
    ["padding: 4px 8px;", "padding-block=8px", "padding: 8px;"],
    ["margin: 1rem 0 2rem;", "margin-top=0", "margin: 0 0 2rem;"],
    ["margin: 0;", "margin-left=var(--gap)", "margin: 0 0 0 var(--gap);"],
    ["padding: calc(1px + 2px) 0;", "padding-inline=1px", "padding: calc(1px + 2px) 1px;"],
    ["margin-block: 1px 2px;", "margin-bottom=3px", "margin-block: 1px 3px;"],
    ["padding: var(--all);", "padding-top=1px", "padding: var(--all); padding-top: 1px;"],
    ["padding: 4px; padding-left: 0;", "padding=1px", "padding: 4px; padding-left: 0; padding: 1px;"],
    ["background: #fff;", "background-color=red", "background: red;"],
    ["background: url(a.png);", "background-color=red", "background: url(a.png); background-color: red;"],
    ["font: 12px/1 serif", "line-height=2", "font: 12px/1 serif; line-height: 2"],
    ["color: red;", "color=color-mix(in srgb, red, blue)", "color: color-mix(in srgb, red, blue);"],
    ["border: 0;", "border-radius=4px", "border: 0; border-radius: 4px;"],
  ])("%s with %s", async (before, request, after) => {
    expect(await style(`.title { ${before} }\n`, request)).toEqual([`.title { ${after} }`]);
  });

  test("keeps a byte-order mark, line ends, indents and comments, through two edits", async () => {
    const css = "\uFEFF.title {\r\n\tcolor: red; /* brand */\r\n}";
    expect(await style(css, "gap=1px\nstyle #1 color=blue")).toEqual([
      "\tcolor: blue; /* brand */\r",
      "\tgap: 1px;\r",
      "}",
    ]);
  });

  test("is found in Sass's nesting, a scoped block and a CSS module", async () => {
    const scss = ".hero {\n  // Big\n  h1 {\n    margin: $gap * 2;\n  }\n}";
    expect((await style("", "margin-top=0", {}, { "b.scss": scss }))[0]).toBe("    margin-top: 0;");
    const vue = (name) =>
      `<template>\n<b class="x">${name}</b>\n</template>\n<style scoped>\n.x { gap: 0 }\n</style>`;
    const rules = [{ selector: ".x", file: "B.vue", properties: ["gap"], rank: 0 }];
    const files = { "A.vue": vue("A").replace("gap: 0", "gap: 9px"), "B.vue": vue("B") };
    expect(await edit(files, "style #1 gap=1px", ["B.vue:2"], { tag: "b" }, { cascade: rules })).toEqual([
      ".x { gap: 1px }",
    ]);
    const module = {
      "Card.jsx":
        'import s from "./Card.module.css";\nexport const Card = () => <b className={s.cardTitle} />;',
      "Card.module.css": ".card-title { gap: 0 }",
      "other.html": '<i class="card-title"></i>',
    };
    expect(
      await edit(module, "style #1 gap=1px", ["Card.jsx:2"], { tag: "b" }, ranked([".card-title", "gap"])),
    ).toEqual([".card-title { gap: 1px }"]);
  });

  test.each([
    ["color=red; } body { display: none", "not one plain CSS value"],
    ["color=rgb(0 0 0", "not one plain CSS value"],
    ["content='</style>'", "not one plain CSS value"],
    ["padding=12", "needs a unit, as in `12px`"],
    ["padding", "is not an edit"],
    ["padding=1px in .other", "No rule `.other`"],
  ])("%s is refused", async (request, reason) => {
    await expect(style(".title { color: red }", request)).rejects.toThrow(reason);
  });
});

describe("the rule", () => {
  const TWO = ".title { gap: 1px }\n.hero h1 { gap: 2px }";

  test("is the one that wins in the page, and is asked for when no page says", async () => {
    const cascade = ranked([".title", "gap"], [".hero h1", "gap"]);
    expect(await style(TWO, "gap=3px", cascade)).toEqual([".hero h1 { gap: 3px }"]);
    await expect(style(TWO, "gap=3px")).rejects.toThrow("may both set its gap");
    expect(await style(TWO, "gap=3px in .title")).toEqual([".title { gap: 3px }"]);
  });

  test("is the media query's while that holds", async () => {
    const css = ".title { gap: 1px }\n@media (width < 30rem) { .title { gap: 2px } }";
    const narrow = { media: "(width < 30rem)" };
    expect(await style(css, "gap=3px", ranked([".title", "gap"], [".title", "gap", narrow]))).toEqual([
      "@media (width < 30rem) { .title { gap: 3px } }",
    ]);
    const wide = ranked([".title", "gap"], [".title", "gap", { ...narrow, rank: undefined }]);
    expect(await style(css, "gap=3px", wide)).toEqual([".title { gap: 3px }"]);
  });

  test.each([
    ["another element on the page", {}, { count: 3 }, "styles 3 elements on this page"],
    ["another page", { "about.html": '<h2 class="big title">About</h2>' }, {}, "may style other elements"],
    ["a script", { "menu.js": 'node.classList.add("title");' }, {}, "may style other elements"],
  ])("is left alone if it styles %s too, until it is named", async (_, files, more, reason) => {
    const cascade = ranked([".title", "gap", more]);
    await expect(style(".title { gap: 0 }", "gap=1px", cascade, files)).rejects.toThrow(reason);
    expect(await style(".title { gap: 0 }", "gap=1px in .title", cascade, files)).toEqual([
      ".title { gap: 1px }",
    ]);
  });

  test("of a component that is used twice needs the scope component", async () => {
    const files = {
      "App.jsx":
        'const Tag = () => <b className="tag" />;\nexport const App = () => <p><Tag />\n<Tag /></p>;',
      "a.css": ".tag { gap: 0 }",
    };
    const run = (more) => edit(files, "style #1 gap=1px", ["App.jsx:1", "App.jsx:3"], { tag: "b" }, more);
    await expect(run({})).rejects.toThrow("To change them all, write `gap=1px in .tag`");
    expect(await run({ scope: "component" })).toEqual([".tag { gap: 1px }"]);
  });

  test.each([
    ["instance", "<a>Home</a>"],
    ["component", "{links.map((link) => <a>{link}</a>)}"],
  ])("for a tag that a component may draw too is left alone, with the scope %s", async (scope, tag) => {
    const app = `export const App = () => <nav className="menu">\n${tag}\n{open && <Link />}</nav>;`;
    const run = (selector) => {
      const files = { "App.jsx": app, "a.css": `${selector} { color: inherit }` };
      return edit(
        files,
        "style #1 color=red",
        ["App.jsx:2"],
        { tag: "a" },
        { scope, ...ranked([selector, "color"]) },
      );
    };
    expect(await run("a")).toEqual([tag.replace("<a>", '<a style={{ color: "red" }}>')]);
    await expect(run(".menu a")).rejects.toThrow("Shared rule: .menu a");
  });

  test("for a kind of tag is changed in a scoped block that reaches no other", async () => {
    const files = { "A.svelte": "<b>x</b>\n<style>\nb { gap: 0 }\n</style>" };
    expect(await edit(files, "style #1 gap=1px", ["A.svelte:1"], { tag: "b" })).toEqual(["b { gap: 1px }"]);
  });

  test("gets a new declaration, in place of a change to a reset or a shared rule", async () => {
    const css = "* { margin: 0 }\n.title, p { gap: 0 }\n.title { color: red }";
    const cascade = ranked(["*", "margin", { count: 9 }], [".title", "gap"], [".title", "color"]);
    expect(await style(css, "margin-top=1px\nstyle #1 gap=2px", cascade)).toEqual([
      ".title { color: red; margin-top: 1px; gap: 2px }",
    ]);
  });

  test("is changed for another selector too only if that is named", async () => {
    const css = ".title, p { gap: 0 }";
    await expect(style(css, "gap=1px in .title")).rejects.toThrow("is one rule for `.title, p`");
    expect(await style(css, "gap=1px in .title, p")).toEqual([".title, p { gap: 1px }"]);
    expect(await style(`${css}\n.title { top: 0 }`, "gap=1px in .title")).toEqual([
      ".title { top: 0; gap: 1px }",
    ]);
  });

  test("is not one that may be for another place, nor another component's", async () => {
    await expect(style("aside h1 { gap: 0 }", "gap=1px")).rejects.toThrow("`aside h1` may set its gap");
    const files = { "A.svelte": "<style>h1 { gap: 0 }</style>" };
    expect(await style(".title { top: 0 }", "gap=1px", {}, files)).toEqual([".title { top: 0; gap: 1px }"]);
  });

  test("is not a library's, and no new declaration overrides a hover style", async () => {
    const css = ".title { gap: 0 }\nh1:hover { color: red }";
    const library = ranked([".title", "gap", { file: "node_modules/ui/ui.css" }]);
    await expect(style(css, "gap=1px", library)).rejects.toThrow("comes from `.title`");
    await expect(style(css, "color=blue")).rejects.toThrow("`h1:hover` may set its color");
  });
});

describe("the style attribute", () => {
  const inTag = (file, code, request, more = {}) =>
    edit({ [file]: code }, `style #1 ${request}`, [`${file}:1`], { tag: "b" }, more);

  test.each([
    ["a.html", "<b>x</b>", '<b style="margin-top: 1px">x</b>'],
    ["a.html", '<b style="margin-top:0; color: red">x</b>', '<b style="margin-top:1px; color: red">x</b>'],
    ["a.html", '<b style="margin: 0;">x</b>', '<b style="margin: 0; margin-top: 1px">x</b>'],
    ["a.jsx", "<b />", '<b style={{ marginTop: "1px" }} />'],
    ["a.jsx", "<b style={{ marginTop: 0, top }} />", '<b style={{ marginTop: "1px", top }} />'],
    ["a.jsx", "<b style={{ color: 'red' }} />", "<b style={{ color: 'red', marginTop: '1px' }} />"],
    ["a.jsx", '<b class="x" />', '<b class="x" style="margin-top: 1px" />'],
  ])("%s: %s", async (file, before, after) => {
    expect(await inTag(file, before, "margin-top=1px")).toEqual([after]);
  });

  test.each(["<b style={look} />", "<b style={{ marginTop: gap }} />", "<b style={{ ...look }} />"])(
    "%s is refused",
    async (code) => {
      await expect(inTag("a.jsx", code, "margin-top=1px")).rejects.toThrow("comes from the expression");
    },
  );

  test("is left alone when a script sets it", async () => {
    const cascade = ranked(["style", "gap", { isInline: true }]);
    await expect(inTag("a.html", "<b>x</b>", "gap=1px", cascade)).rejects.toThrow("is not written here");
  });
});
