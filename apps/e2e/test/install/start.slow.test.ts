import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { git, scratch } from "../cli/helpers.js";
import { CHECKOUT } from "./helpers.js";

// It clones the last commit, and needs the registry.
test("npm start in a fresh clone runs the loop, and installs no more than it needs", {
  timeout: 900_000,
}, async () => {
  const clone = scratch("clone");
  git(clone, "clone", "-q", CHECKOUT, ".");
  const { stdout } = await execa("npm", ["start"], { cwd: clone, stdin: "ignore" });
  expect(stdout).toMatch(/\ncommit [0-9a-f]{40}/);
  expect(git(clone, "status", "--porcelain")).toBe("");
  const installed = fs.readdirSync(path.join(clone, "node_modules/.pnpm"));
  expect(
    installed.filter((name) =>
      /vitest|playwright|wxt|turbo|biome|oxlint|claude|codex|gemini|opencode/.test(name),
    ),
  ).toEqual([]);
});
