import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { Git } from "../../src/git/git.js";
import { listDifferences } from "../../src/preview/compare.js";
import { planPreview } from "../../src/preview/plan.js";
import { commitFiles, git, scratchRepo } from "../helpers/scratch.js";

const START = {
  ".gitattributes": "*.txt text eol=crlf\n",
  "src/a.js": "",
  "src/routes.js": 'export default import.meta.glob(\n  ["./pages/**/*.js", "/src/posts/*.md"],\n);\n',
  "src/pages/home.js": "",
  "src/site.css": '@plugin "typography";\n',
  "build/aliases.js": "",
};

async function plan(files: Record<string, string>, prepare = (_root: string) => {}, more = {}) {
  const root = scratchRepo(START);
  const baseCommit = git(root, "rev-parse", "HEAD");
  prepare(root);
  const tree = git(root, "rev-parse", `${commitFiles(root, files)}^{tree}`);
  git(root, "checkout", "-q", baseCommit);
  const differences = await listDifferences(new Git({ cwd: root }), baseCommit, tree);
  const app = { hotPreviews: true, configFiles: [path.join(root, "build/aliases.js")], ...more };
  return planPreview(root, app as never, { version: { baseCommit, tree }, differences } as never);
}

test("hot reload gets the files as a checkout would write them", async () => {
  const { files, reason } = await plan(
    {
      "src/ä b.txt": "one\n",
      "src/pages/home.js": "1",
      "src/site.css": '@plugin "typography";\na { background: url(../a.png), url("/b.png") }',
      ".env.example": "",
    },
    (root) => fs.rmSync(path.join(root, "src/a.js")),
  );
  expect(reason).toBeUndefined();
  expect(files).toHaveLength(5);
  expect(files).toContainEqual({ path: "src/ä b.txt", content: btoa("one\r\n") });
  expect(files).toContainEqual({ path: "src/a.js", content: null });
});

test.each([
  ["apps/web/package.json", "{}", "lists dependencies"],
  ["postcss.config.cjs", "", "config"],
  ["build/aliases.js", "1", "config"],
  [".env.development", "", "config"],
  ["src/site.css", '@plugin "../scripts/deploy.js";', "runs code"],
  ["src/Card.vue", '<template lang="pug">- process.exit()</template>', "runs code"],
  ["src/a.js", 'import run from "codegen.macro";', "runs code"],
  ["src/Card.vue", '<template lang="ejs"><% process.exit() %></template>', "runs code"],
  ["src/site.css", '@plugin "typography";\n@plu/**/gin "./deploy.js";', "runs code"],
  ["src/new.css", '@import "../.clicksmith/worktrees/a/dist/b.css";', "outside"],
  ["src/new.css", "a { background: url(../../private.txt?inline) }", "outside"],
  ["src/new.css", '@import "@/../../private.css";', "outside"],
  ["src/a.js", `new URL(${JSON.stringify(`${process.execPath}?inline`)}, import.meta.url);`, "outside"],
  ["src/theme.styl", "", "cannot vouch"],
  ["src/query.graphql", "", "cannot vouch"],
  ["src/theme.css.ts", "", "runs code"],
  ["src/pages/new/about.js", "", "import.meta.glob"],
  ["src/posts/first.md", "", "import.meta.glob"],
])("a change to %s needs a second server", async (file, content, cause) => {
  const { files, reason } = await plan({ [file]: content });
  expect(files).toEqual([]);
  expect(reason).toContain(file);
  expect(reason).toContain(cause);
});

test("so do a link, and more files than hot reload should take", async () => {
  const linked = await plan({}, (root) => fs.symlinkSync("a.js", path.join(root, "src/b.js")));
  expect(linked.reason).toBe("src/b.js is a link.");
  const many = await plan(
    Object.fromEntries(Array.from({ length: 301 }, (_, index) => [`src/${index}.js`, ""])),
  );
  expect(many.reason).toContain("too large");
});

test("a plugin that lists the disk gets a second server for a new file, and one that may read it for any", async () => {
  const reasonFor = async (file: string, onlyLists: boolean) =>
    (await plan({ [file]: "1" }, undefined, { diskReaders: [{ name: "routes", onlyLists }] })).reason;
  expect(await reasonFor("src/a.js", true)).toBeUndefined();
  expect(await reasonFor("src/b.js", true)).toBe(
    "src/b.js is new, and the Vite plugin routes lists files on the disk.",
  );
  expect(await reasonFor("src/a.js", false)).toBe(
    "The Vite plugin routes may read your files from the disk.",
  );
});
