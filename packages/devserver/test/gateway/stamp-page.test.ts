import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { bufferBody } from "../../src/gateway/buffer-body.js";
import { findPage } from "../../src/gateway/find-page.js";
import { stampPage } from "../../src/gateway/stamp-page.js";

const PAGE = "<h1>Hello</h1>";

function folder(files: string[], content: string | Buffer = PAGE) {
  const root = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH as string, "my site-"));
  for (const file of files) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), content);
  }
  return root;
}

function repository(files: string[], content?: string | Buffer) {
  const root = folder(files, content);
  fs.writeFileSync(path.join(root, ".gitignore"), "dist\n");
  execFileSync("git", ["init", "-q"], { cwd: root });
  return root;
}

test.each([
  ["/anything", ["public/a.html"], "public/a.html"],
  ["/a.html", ["dist/a.html", "node_modules/x/a.html", ".clicksmith/a.html", "a.txt"], undefined],
  ["/b.html?x=/a", ["site/a.html", "site/b.html"], "site/b.html"],
  ["/static/b%20c", ["site/a.html", "site/b c.html"], "site/b c.html"],
  ["/en/", ["site/index.html", "site/en/index.html"], "site/en/index.html"],
  ["/", ["site/index.html", "site/404.html"], "site/index.html"],
  ["/c.html", ["a.html", "b.html"], undefined],
  ["/a.html", ["a.html", "public/a.html"], undefined],
])("%s among the equal files %j is %s", async (url, files, found) => {
  expect(await findPage(Buffer.from(PAGE), { url, repoRoot: repository(files) })).toBe(found);
});

test("a second server's page is looked for in its sandbox, and through no link", async () => {
  const repoRoot = repository(["old.html", "in/a.html", "b.html"], "<h1>Other</h1>");
  const find = (root: string) =>
    findPage(Buffer.from(PAGE), { url: "/", repoRoot, second: { root, newFiles: ["new.html"] } });
  expect(await findPage(Buffer.from(PAGE), { url: "/", repoRoot })).toBeUndefined();
  expect(await find(folder(["old.html"]))).toBe("old.html");
  expect(await find(folder(["new.html"]))).toBe("new.html");

  const [linked, elsewhere] = [folder([]), folder(["a.html"])];
  fs.symlinkSync(elsewhere, path.join(linked, "in"));
  fs.symlinkSync(path.join(elsewhere, "a.html"), path.join(linked, "b.html"));
  expect(await find(linked)).toBeUndefined();
});

test("stamps leave every other byte as it was", async () => {
  const stamped = (body: Buffer) => stampPage(body, { url: "/", repoRoot: repository(["é.html"], body) });
  expect(String(await stamped(Buffer.from("\uFEFF<p>é</p>\r\n<p>")))).toBe(
    '\uFEFF<p data-loc="&#233;.html:1:0">é</p>\r\n<p data-loc="&#233;.html:2:0">',
  );
  const latin1 = Buffer.from("<p>é</p>", "latin1");
  expect(await stamped(latin1)).toEqual(latin1);
});

test.each([
  ["of a declared length", 2, ["a", "b"], ["", "AB"]],
  ["in one piece", Infinity, ["ab"], ["AB"]],
  ["streamed", Infinity, ["a", "b"], ["a", "b"]],
  ["that is large", 2 ** 21, ["a", "b"], ["a", "b"]],
])("a body %s", async (_, length, chunks, sent) => {
  const shout = async (body: Buffer) => Buffer.from(String(body).toUpperCase());
  const edit = bufferBody(length, shout, { write: (chunk) => chunk, end: (chunk) => chunk });
  const parts = chunks.map((text, index) =>
    edit[index < chunks.length - 1 ? "write" : "end"](Buffer.from(text)),
  );
  expect((await Promise.all(parts.map(async (part) => part))).map(String)).toEqual(sent);
});

test("a page is found under a git hook's variables, which name another repository", async () => {
  const [repoRoot, other] = [repository(["a.html"]), repository([])];
  vi.stubEnv("GIT_DIR", path.join(other, ".git"));
  vi.stubEnv("GIT_WORK_TREE", other);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await findPage(Buffer.from(PAGE), { url: "/", repoRoot })).toBe("a.html");
});
