import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

test("with no terminal it prints the plan, the diff and the commit, and leaves nothing behind", () => {
  const start = fileURLToPath(new URL("../dist/start.js", import.meta.url));
  // As on a new machine, where git knows no author.
  const env = { ...process.env, TMPDIR: process.env.TEST_SCRATCH, GIT_CONFIG_GLOBAL: "/dev/null" };
  const output = execFileSync(process.execPath, [start], { env, encoding: "utf8" });

  expect(output).toMatch(
    /Change the text to `Start free trial`[^]*\n\+ +<Button>Start free trial<[^]*\ncommit [0-9a-f]{40}\n/,
  );
  const [, root] = /throwaway repository, (.*)\.\n/.exec(output);
  expect(fs.existsSync(root)).toBe(false);
  expect(execFileSync("ps", ["-axww", "-o", "command="], { encoding: "utf8" })).not.toContain(root);
});
