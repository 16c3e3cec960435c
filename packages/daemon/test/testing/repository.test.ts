import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createRepository } from "../../src/testing/repository.js";

const tmpDir = process.env.TEST_SCRATCH;
const git = (cwd: string, ...args: string[]) => execFileSync("git", args, { cwd, encoding: "utf8" }).trim();

test("real git finds it sound and clean, with what is ignored left out", async () => {
  const { root, cleanup } = await createRepository({
    tmpDir,
    files: { ".gitignore": "*.log\n", "src/größe a.txt": "one\r\n", "debug.log": "x" },
  });
  expect(git(root, "-c", "core.quotepath=off", "ls-files")).toBe(".gitignore\nsrc/größe a.txt");
  expect(git(root, "status", "--porcelain", "--branch")).toBe("## main");
  expect(git(root, "fsck", "--strict")).toBe("");
  await cleanup();
  expect(fs.existsSync(root)).toBe(false);
});

test("a commit takes changes, new files and deletions", async () => {
  const repository = await createRepository({ tmpDir, files: { a: "1", b: "1" } });
  const commit = await repository.commit({ a: "2", b: null, c: "new" }, "Second");
  expect(git(repository.root, "show", "--name-status", "--format=%H %s")).toBe(
    `${commit} Second\n\nM\ta\nD\tb\nA\tc`,
  );
});

test("a copy keeps modes and links, and leaves out .git and node_modules", async () => {
  const source = await createRepository({
    tmpDir,
    files: { "run.sh": "true\n", "node_modules/x/index.js": "" },
  });
  fs.chmodSync(path.join(source.root, "run.sh"), 0o755);
  fs.symlinkSync("run.sh", path.join(source.root, "link"));
  const { root } = await createRepository({ tmpDir, from: source.root });
  expect(git(root, "ls-tree", "-r", "--format=%(objectmode) %(path)", "HEAD")).toBe(
    "120000 link\n100755 run.sh",
  );
  expect(git(root, "status", "--porcelain")).toBe("");
  expect(git(root, "rev-list", "--count", "HEAD")).toBe("1");
});
