import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { grantOf } from "../../src/agents/permissions/grant.js";
import { scratchFolder } from "../helpers/scratch.js";

const cwd = scratchFolder();

const grant = (kind, input, name = "Tool", root?: string) =>
  grantOf({ provider: "claude", name, kind, input }, cwd, root);

test.each([
  ["shell", { command: "ls", description: "List" }, { description: "Look around", command: "ls" }],
  ["edit", { file_path: "/p/a", content: "1" }, { file_path: "/p/a", content: "2" }],
  ["fetch", { url: "https://example.com/a" }, { url: "https://example.com/b" }],
  ["mcp", { query: "a" }, { query: "b" }],
])("a %s grant of %j covers %j", (kind, given, asked) => {
  expect(grant(kind, given)).toBeDefined();
  expect(grant(kind, asked)).toBe(grant(kind, given));
});

test.each([
  ["shell", { command: "ls" }, { command: "ls; rm -r src" }],
  ["shell", { command: "make", cwd: "/p" }, { command: "make", cwd: "/q" }],
  ["shell", { command: "make" }, { command: "make", dangerouslyDisableSandbox: true }],
  ["edit", { paths: ["/p/a"] }, { paths: ["/p/a", "/p/b"] }],
  ["read", { path: "/p" }, { path: "/p/.env" }],
  ["fetch", { url: "https://example.com" }, { url: "https://example.com.test" }],
  ["fetch", { url: "file:///a" }, { url: "file:///b" }],
  ["other", { task: "a" }, { task: "b" }],
])("a %s grant of %j does not cover %j", (kind, given, asked) => {
  expect(grant(kind, asked)).not.toBe(grant(kind, given));
});

test("a grant is for one tool, and nothing is granted blind", () => {
  expect(grant("mcp", {}, "mcp__db__read")).not.toBe(grant("mcp", {}, "mcp__db__drop"));
  for (const kind of ["shell", "edit", "other"]) expect(grant(kind, {})).toBeUndefined();
  for (const kind of ["plan", "question"]) expect(grant(kind, { text: "x" })).toBeUndefined();
});

test("a grant carries over from one run's sandbox to the next", () => {
  const inSandbox = (root) => grant("shell", { command: "pnpm test", cwd: `${root}/app` }, "Bash", root);
  expect(inSandbox("/p/.clicksmith/worktrees/a")).toBe(inSandbox("/p/.clicksmith/worktrees/b"));
});

test("a grant for a file is for where it really is, however it is named", () => {
  const given = grant("edit", { file_path: "notes.md" });
  expect(grant("edit", { file_path: path.join(cwd, "notes.md") })).toBe(given);
  fs.writeFileSync(path.join(cwd, "profile"), "");
  fs.symlinkSync("profile", path.join(cwd, "notes.md"));
  expect(grant("edit", { file_path: "notes.md" })).not.toBe(given);
  expect(grant("edit", { file_path: "link/../notes.md" })).toBeUndefined();
});
