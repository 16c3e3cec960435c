// `npm run bump`: turns the changesets into the next version of every package, and the changelog's entry.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const read = (file) => fs.readFileSync(file, "utf8");

for (const file of fs.readdirSync(".changeset").filter((name) => name.endsWith(".md"))) {
  if (/^["']?clicksmith["']?:/m.test(read(`.changeset/${file}`))) continue;
  console.error(
    `.changeset/${file} does not name "clicksmith", so the changelog would miss it. Add that name.`,
  );
  process.exit(1);
}
execFileSync(process.execPath, [require.resolve("@changesets/cli/bin.js"), "version"], { stdio: "inherit" });

// The other packages' logs would only say that their dependencies were raised.
for (const parent of ["packages", "apps"]) {
  for (const name of fs.readdirSync(parent).filter((each) => each !== "cli")) {
    fs.rmSync(`${parent}/${name}/CHANGELOG.md`, { force: true });
  }
}

// Changesets passes over the root, which is the package that an install from git reports.
const { version } = JSON.parse(read("packages/cli/package.json"));
fs.writeFileSync(
  "package.json",
  `${JSON.stringify({ ...JSON.parse(read("package.json")), version }, null, 2)}\n`,
);
