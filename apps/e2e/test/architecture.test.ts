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

const sourcesOf = (folder: string) =>
  tracked(`:(glob)${folder}/src/**/*.ts`, `:(glob)${folder}/src/**/*.tsx`).filter(Boolean);

/** Each import, types included, from one folder directly under `src/` to another. */
function folderImports(folder: string) {
  const top = (file: string) => /^([^/]+)\//.exec(path.relative(`${folder}/src`, file))?.[1];
  return sourcesOf(folder).flatMap((file) =>
    [...read(file).matchAll(/(?:from |import[ (])"(\.[^"]*)"/g)]
      .map(([, target]) => ({ file, from: top(file), to: top(path.join(file, "..", target)) }))
      .filter(({ from, to }) => from && to && from !== to),
  );
}

test("each folder of core imports only from the rows above it", () => {
  const layers = [...read("docs/architecture.md").matchAll(/^\| ((?:`\w+\/`,? *)+)\|/gm)].map(([, cell]) =>
    cell.match(/\w+/g),
  );
  const found = fs.readdirSync(path.join(root, "packages/core/src")).filter((name) => !name.includes("."));
  expect(new Set(layers.flat())).toEqual(new Set(found));
  const rowOf = (name) => layers.findIndex((names) => names.includes(name));
  const imports = folderImports("packages/core");
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(({ from, to }) => rowOf(to) >= rowOf(from))).toEqual([]);
});

const folders = rows.map(([, folder]) => folder);

test.each(folders)("%s has no cycle among its folders", (folder) => {
  let imports = folderImports(folder);
  // Whatever is left once every import of a folder that imports nothing has been dropped lies on a cycle.
  for (let count = -1; count !== imports.length; ) {
    count = imports.length;
    const importers = new Set(imports.map(({ from }) => from));
    imports = imports.filter(({ to }) => importers.has(to));
  }
  expect(imports).toEqual([]);
});

test("no two exported types share a name, but for a run and its record", () => {
  const names = folders
    .filter((folder) => folder.startsWith("packages/"))
    .flatMap(sourcesOf)
    .flatMap((file) => [
      ...new Set(read(file).match(/(?<=^export (?:abstract )?(?:interface|type|class) )\w+/gm)),
    ]);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual(["Run"]);
});

test("every link in the docs leads somewhere", () => {
  const broken = tracked("README.md", "CONTRIBUTING.md", "docs/*.md").flatMap((file) =>
    [...read(file).matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .map(([, to]) => path.join(file, "..", to))
      .filter((to) => !fs.existsSync(path.join(root, to))),
  );
  expect(broken).toEqual([]);
});
