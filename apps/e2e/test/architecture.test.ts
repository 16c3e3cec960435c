import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

const root = path.resolve(import.meta.dirname, "../../..");
const read = (file: string) => fs.readFileSync(path.join(root, file), "utf8");
const tracked = (...patterns: string[]) =>
  execFileSync("git", ["ls-files", "--", ...patterns], { cwd: root, encoding: "utf8" })
    .trim()
    .split("\n");
const rows = [...read("docs/architecture.md").matchAll(/^\| `((?:apps|packages)\/[\w-]+)` +\|.*\|(.*)\|$/gm)];

test("the architecture page lists every package", () => {
  const packages = tracked(":(glob)*/*/package.json").map((file) => path.dirname(file));
  expect(new Set(rows.map(([, folder]) => folder))).toEqual(new Set(packages));
});

test.each(rows.filter(([, , imports]) => imports.trim() !== "any").map(([, ...cells]) => cells))(
  "%s imports only down the table",
  (folder, imports) => {
    const { dependencies, devDependencies } = JSON.parse(read(`${folder}/package.json`));
    const ours = Object.entries({ ...dependencies, ...devDependencies }).filter(([, range]) =>
      String(range).startsWith("workspace:"),
    );
    const names = ours.map(([name]) => (name === "clicksmith" ? "cli" : path.basename(name)));
    expect(names.filter((name) => name !== "protocol" && !imports.includes(`\`${name}\``))).toEqual([]);

    // pnpm lets a package resolve only what it declares, so a relative path is the one other way out.
    const escapes = tracked(`:(glob)${folder}/**/*.ts`, `:(glob)${folder}/**/*.tsx`)
      .filter((file) => !file.includes("/test/"))
      .flatMap((file) =>
        [...read(file).matchAll(/(?:from |import\()"(\.\.[^"]*)"/g)].map(([, to]) =>
          path.join(file, "..", to),
        ),
      )
      .filter((target) => !target.startsWith(`${folder}/`));
    expect(escapes).toEqual([]);
  },
);

test("every link in the docs leads somewhere", () => {
  const broken = tracked("README.md", "CONTRIBUTING.md", "docs/*.md").flatMap((file) =>
    [...read(file).matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .map(([, to]) => path.join(file, "..", to))
      .filter((to) => !fs.existsSync(path.join(root, to))),
  );
  expect(broken).toEqual([]);
});
