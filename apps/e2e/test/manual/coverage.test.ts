import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, examplesOf } from "../../src/support/manual.js";

const filesUnder = (folder: string, ending: string) =>
  fs
    .readdirSync(path.join(CHECKOUT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .map((file) => path.posix.join(folder, file));

test("a test runs every example of the manual, and asks for none that is gone", () => {
  const shown = ["README.md", "CONTRIBUTING.md", ...filesUnder("docs", ".md")].flatMap((page) =>
    examplesOf(page).map(({ heading, nth }) => `${page}: ${heading}: ${nth}`),
  );
  const asked = filesUnder("apps/e2e/test", ".test.ts")
    .map((file) => fs.readFileSync(path.join(CHECKOUT, file), "utf8"))
    .flatMap((code) => [...code.matchAll(/\bexample\(\s*"(.+?)",\s*"(.+?)"(?:,\s*(\d+))?/g)])
    .map(([, page, heading, nth = 1]) => `${page}: ${heading}: ${nth}`);
  expect([...new Set(asked)].sort()).toEqual(shown.sort());
});
