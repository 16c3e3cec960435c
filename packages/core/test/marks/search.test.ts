import { expect, test } from "vitest";
import { withGuessedTarget } from "../../src/marks/search/guess-target.js";
import { git, scratchFolder, scratchRepo, writeFiles } from "../helpers/scratch.js";

const DOM = { kind: "dom", selector: "body", fingerprint: "" } as const;

async function guess(root: string, el: object, more = {}, previewed = {}) {
  const mark = { locator: DOM, el, ...more };
  const { target } = await withGuessedTarget(root, mark, async (file) => previewed[file]);
  expect(target && !target.guess).toBeFalsy();
  return target && `${target.file}:${target.line}`;
}

const BUY = { tag: "a", text: "Buy now", attrs: { class: "btn btn-primary", href: "/buy" } };
const DECOY = '<p>Buy now, and save.</p>\n<a class="btn" href="/help">Help</a>\n';

test.each([
  [
    "templates/shop.html",
    `<a class="btn {% if a == "b" %}btn-primary{% endif %}" href="{{ url_for('buy') }}">{% translate "Buy now" %}</a>`,
  ],
  ["app/views/shop.html.erb", `<a class="btn <%= kind if a > 1 %>" href="<%= buy_path %>">Buy now</a>`],
  ["app/views/shop.html.erb", `<%= link_to "Buy now", buy_path, class: "btn btn-primary" %>`],
  ["app/views/shop.html.haml", "%a.btn.btn-primary{href: buy_path} Buy now"],
  [
    "resources/views/shop.blade.php",
    `<a href="{{ $plan->url }}" @class(['btn', 'btn-primary' => $on])>{{ __('Buy now') }}</a>`,
  ],
  [
    "src/shop.html",
    `<a\n  [href]="url"\n  *ngIf="count > 0"\n  class="btn btn-primary"\n>\n  Buy\n  now\n</a>`,
  ],
  ["src/shop.ts", 'template: `<a class="btn btn-primary" routerLink="/buy">{{ label }}</a>`,'],
  ["config/locales/en.yml", "  buy: Buy now"],
])("finds the element in %s", async (file, source) => {
  const root = scratchRepo({ "other.html": DECOY, [file]: `${DECOY}${source}\n` });
  expect(await guess(root, BUY)).toBe(`${file}:3`);
});

test("an id outweighs text and classes", async () => {
  const root = scratchRepo({
    "a.html": '<b class="sum" id="net">5</b>\n<b id="total" class="{{ c }}">{{ n }}</b>',
  });
  expect(await guess(root, { tag: "b", text: "5", attrs: { id: "total", class: "sum" } })).toBe("a.html:2");
});

test("text with a value in it, entities and another script", async () => {
  const root = scratchRepo({ "a.html": "<p>ようこそ</p>\n<p>ようこそ、{{ name }} &amp; co&#46;</p>" });
  expect(await guess(root, { tag: "p", text: "ようこそ、Ada & co." })).toBe("a.html:2");
});

test("of equal tags, the one beside the same words or named like the route", async () => {
  const page = (heading) => `<h1>${heading}</h1>\n<button>Save</button>`;
  const root = scratchRepo({ "billing.html": page("Invoices"), "profile.html": page("Your details") });
  const save = { tag: "button", text: "Save" };
  expect(await guess(root, save, { near: { headings: ["Your details"] } })).toBe("profile.html:2");
  expect(await guess(root, save, { near: { headings: ["Invoices"] } })).toBe("billing.html:2");
  expect(await guess(root, save, { route: "/profile/7" })).toBe("profile.html:2");
});

test("comments, tests and ignored files lose to a template that is not committed yet", async () => {
  const tag = '<a class="btn btn-primary" href="/buy">Buy now</a>';
  const root = scratchRepo({
    ".gitignore": "cache\n",
    "a.html": `<!-- ${tag} -->\n{# ${tag} #}`,
    "tests/a.html": tag,
  });
  writeFiles(root, {
    "cache/a.html": tag,
    "new.html": '<a class="btn btn-primary" href="{{ u }}">Buy now</a>',
  });
  expect(await guess(root, BUY)).toBe("new.html:1");
});

test("a file with a byte-order mark, CRLF and an odd name, whatever git's settings", async () => {
  const root = scratchRepo({ "mes pages/é.html": "\uFEFF<main>\r\n  <h1>Buy\r\n now</h1>\r\n" });
  for (const [name, value] of [
    ["grep.lineNumber", "true"],
    ["grep.column", "true"],
    ["color.ui", "always"],
    ["submodule.recurse", "true"],
  ])
    git(root, "config", name, value);
  const { target } = await withGuessedTarget(
    root,
    { locator: DOM, el: { tag: "h1", text: "Buy now" } },
    async () => {},
  );
  expect(target).toEqual({ file: "mes pages/é.html", line: 2, column: 2, guess: true });
});

test("during a preview, the line is the previewed file's", async () => {
  const root = scratchRepo({ "a.html": "<h1>Plans</h1>" });
  const previewed = { "a.html": Buffer.from("\n\n<h1>Plans</h1>") };
  expect(await guess(root, { tag: "h1", text: "Plans" }, {}, previewed)).toBe("a.html:3");
});

test("with nothing to go on there is no target", async () => {
  const root = scratchRepo({
    "a.html": "<div>{{ name }}</div>\n<div>Ada Lovelace's notes on the engine</div>",
  });
  expect(await guess(root, { tag: "div", text: "Ada" })).toBeUndefined();
  expect(await guess(root, { tag: "div" })).toBeUndefined();
  expect(await guess(root, { tag: "(", text: "Ada", attrs: { "data-(": "x\n\0" } })).toBeUndefined();
  expect(await guess(scratchFolder(), BUY)).toBeUndefined();
});

test("a mark that has its line is left alone", async () => {
  const mark = { locator: { kind: "source", file: "b.jsx", line: 1 }, el: { tag: "h1", text: "Plans" } };
  expect(await withGuessedTarget(scratchRepo({ "a.html": "<h1>Plans</h1>" }), mark, async () => {})).toBe(
    mark,
  );
});

test("unclosed quotes, tags and expressions do not hang the search", async () => {
  const lines = [`<a class="${"{a}{{b}}".repeat(200)}`, `<a ${"{{ ' <% ".repeat(400)}`, "<a>@a(".repeat(500)];
  const root = scratchRepo({ "a.html": `${lines.join("\n")}\nbtn`, "b.html": '<a class="btn">Buy now</a>' });
  expect(await guess(root, BUY)).toBe("b.html:1");
});
