import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createRepository } from "@clicksmith/daemon/testing/repository";
import { expect, onTestFinished, test } from "vitest";

const cli = path.resolve(import.meta.dirname, "../../../../packages/cli");

// Confinement hides both places.
test.each([
  ["the system's temporary folder", () => os.tmpdir()],
  ["the project", (root: string) => path.join(root, "tools")],
])("`direct` runs when ClickSmith lies in %s", async (_, parentOf) => {
  const { root, read, write } = await createRepository({
    tmpDir: process.env.TEST_SCRATCH,
    files: { ".gitignore": "tools\n", "index.html": "<h1>Old</h1>\n" },
  });
  write({ "tools/.keep": "" });
  const copy = fs.mkdtempSync(path.join(parentOf(root), "clicksmith-"));
  for (const name of ["dist", "package.json"])
    fs.cpSync(path.join(cli, name), path.join(copy, name), { recursive: true });
  const clicksmith = (...args: string[]) =>
    execFileSync(process.execPath, [path.join(copy, "dist/bin.js"), ...args], { cwd: root, stdio: "pipe" });
  onTestFinished(() => {
    clicksmith("stop");
    fs.rmSync(copy, { recursive: true });
  });

  clicksmith("run", "--agent", "direct", "--at", "index.html:1", "--apply", "text #1 New");
  expect(read("index.html")).toBe("<h1>New</h1>\n");
});
