// Packs what has been built into the folder that is named, or `release/`, and lists the files.
import fs from "node:fs";
import path from "node:path";
import { pnpm, root } from "./pnpm.mjs";

const target = path.resolve(process.argv[2] ?? path.join(root, "release"));
const isOurs = (file) => /^clicksmith.*\.(tgz|zip)$/.test(file);
fs.mkdirSync(target, { recursive: true });
// The install line is a glob, which an older version's files would spoil.
for (const file of fs.readdirSync(target).filter(isOurs)) fs.rmSync(path.join(target, file));

const published = fs
  .readdirSync(path.join(root, "packages"))
  .filter((name) => !manifestOf(`packages/${name}`).private);
const filters = published.flatMap((name) => ["--filter", `{./packages/${name}}`]);
pnpm([...filters, "pack", "--pack-destination", target], { stdio: ["ignore", "ignore", "inherit"] });

const zip = `clicksmith-extension-${manifestOf("packages/cli").version}.zip`;
fs.copyFileSync(path.join(root, "apps/extension/.output/clicksmith-extension.zip"), path.join(target, zip));

for (const file of fs.readdirSync(target).filter(isOurs)) console.log(path.join(target, file));

function manifestOf(folder) {
  return JSON.parse(fs.readFileSync(path.join(root, folder, "package.json"), "utf8"));
}
