import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { isAllowedEdit } from "../../../../src/agents/drivers/shared/own-edits.js";
import { scratchFolder, writeFiles } from "../../../helpers/scratch.js";

const parent = scratchFolder();
const root = path.join(parent, "sandbox");
writeFiles(parent, { "sandbox/src/a.ts": "", "sandbox-2/a.ts": "", "main/deep/a.ts": "" });
fs.symlinkSync("../main/deep", path.join(root, "out"));
fs.symlinkSync("../main/missing", path.join(root, "dangling"));
fs.symlinkSync("src", path.join(root, "in"));
writeFiles(root, { "tools/opencode/opencode.md": "" });
fs.symlinkSync("tools/opencode", path.join(root, ".opencode"));

const isOwn = (files: string[], confined = false, modeId = "default") =>
  isAllowedEdit({ context: { provider: {}, cwd: root, sandbox: { root, confined } }, modeId }, files);

test.each([
  "src/a.ts",
  path.join(root, "new/folder/b.ts"),
  "in/b.ts",
  "..dots",
  ".gitignore",
  ".github/ci.yml",
])("%s needs no permission", (file) => {
  expect(isOwn([file])).toBe(true);
});

test.each(["../main/a.ts", `${root}-2/a.ts`, "out/a.ts", "out/../b.ts", "dangling", "~/a.ts", "src/a.ts/b"])(
  "%s does, even when confined",
  (file) => {
    expect(isOwn(["src/a.ts", file], true)).toBe(false);
  },
);

test.each([
  ".git",
  ".claude/settings.json",
  "app/.GEMINI/settings.json",
  "opencode.json",
  ".mcp.json",
  "tools/opencode/plugins/a.js",
])("so does %s, which could widen the agent's permissions", (file) => {
  expect([isOwn([file]), isOwn([file], true)]).toEqual([false, false]);
});

test.each(["plan", "read-only"])("so does any edit in the mode %s", (modeId) => {
  expect(isOwn(["src/a.ts"], true, modeId)).toBe(false);
});

test("so does an edit that names no file, and any edit outside a run", () => {
  expect(isOwn([])).toBe(false);
  expect(isAllowedEdit({ context: { provider: {}, cwd: root } }, ["src/a.ts"])).toBe(false);
});
