import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { APP, bareDaemon, writeFiles } from "./helpers/bare-daemon.js";

const FILES = {
  "ui/card.jsx": "export const CardTitle = (props) => <h3 {...props} />;\n",
  "login.jsx":
    'import { CardTitle } from "./ui/card";\nexport const Login = () => (\n  <CardTitle>Sign in</CardTitle>\n);\n',
};
const TITLE = {
  locator: { kind: "source", file: "ui/card.jsx", line: 1, column: 36 },
  owners: [{ name: "CardTitle", file: "login.jsx", line: 3, column: 2 }],
  el: { tag: "h3", text: "Sign in" },
  frameworkHints: { framework: "react", linkedOwners: 1, ownText: true },
};

async function start(element, files = FILES) {
  const daemon = await bareDaemon();
  writeFiles(daemon.root, files);
  const { sessionId, element: mark } = await daemon.ok("POST /capture", { app: APP, element });
  const updates = async () =>
    (await daemon.history({ sessionId, after: { [sessionId]: 0 } }))
      .filter(({ type }) => type === "element-updated")
      .map((event) => event.element);
  /** As many editors save. */
  function save(file, text) {
    writeFiles(daemon.root, { [`${file}.tmp`]: text });
    fs.renameSync(path.join(daemon.root, `${file}.tmp`), path.join(daemon.root, file));
  }
  return { ...daemon, sessionId, mark, updates, save };
}

test("a mark that comes with no target, as the extension's does, gets one from the source", async () => {
  expect((await start(TITLE)).mark.target).toEqual({ file: "login.jsx", line: 3, column: 2 });
});

test("an unsent mark follows its line, is stale while the line is gone, and comes back after an undo", async () => {
  const screenshot = "data:image/png;base64,AAAA";
  const { ok, sessionId, updates, save } = await start({ ...TITLE, screenshot });
  const latest = async () => (await updates()).at(-1);

  save("login.jsx", `// One\n// Two\n${FILES["login.jsx"]}`);
  await expect.poll(latest).toMatchObject({ target: { line: 5 }, owners: [{ line: 5 }], screenshot });
  expect((await ok(`GET /session/${sessionId}`)).elements[0].target.line).toBe(5);
  expect((await ok(`PATCH /element/${sessionId}/1`, { scope: "component" })).element.target.line).toBe(5);

  save("login.jsx", "export const Login = () => null;\n");
  await expect.poll(latest).toMatchObject({ stale: true });
  save("login.jsx", FILES["login.jsx"]);
  await expect.poll(async () => (await latest()).stale).toBeUndefined();
  expect(await latest()).toMatchObject({ target: { line: 3 }, scope: "component" });
});

test("a target that is none of the mark's other places follows its line too", async () => {
  const post = "# Title\n\nThe first paragraph of the whole post.\n";
  const element = {
    locator: { kind: "dom", selector: "p", fingerprint: "p" },
    el: { tag: "p", text: "The first paragraph of the whole post." },
    frameworkHints: {},
  };
  const { ok, mark, save } = await start(element, { "post.md": post });
  expect(mark.target).toEqual({ file: "post.md", line: 3, guess: true });
  save("post.md", `Intro\n\n${post}`);
  expect((await ok("GET /sessions")).sessions[0].elements[0].target).toEqual({
    file: "post.md",
    line: 5,
    guess: true,
  });
});

const QUOTED = "Your trial ends in thirty days.";
test.each([
  [
    "a template",
    { "templates/home.html": `{% block a %}\n<p class="lead">${QUOTED}</p>` },
    "templates/home.html",
  ],
  ["a translation", { "locales/en.yml": `en:\n  trial: ${QUOTED}` }, "locales/en.yml"],
  ["no template", { "layouts/page.html": '\n<p class="lead">{{ .Summary }}</p>' }, "docs/guide.md"],
  ["a built page", { "dist/guide.html": `\n<p class="lead">${QUOTED}</p>` }, "docs/guide.md"],
])("text with no line that Markdown and %s have is a guess at its source", async (_, files, file) => {
  const element = {
    locator: { kind: "dom", selector: "p", fingerprint: "p" },
    el: { tag: "p", text: QUOTED, attrs: { class: "lead" } },
    frameworkHints: {},
  };
  const { mark, ok } = await start(element, { "docs/guide.md": `\n> ${QUOTED}\n`, ...files });
  expect(mark.target).toMatchObject({ file, line: 2, guess: true });
  // The picker sends what the dev server has found.
  const target = { file: "docs/guide.md", line: 2, guess: true };
  const picked = await ok("POST /capture", { app: APP, element: { ...element, target } });
  expect(picked.element.target).toEqual(mark.target);
});
