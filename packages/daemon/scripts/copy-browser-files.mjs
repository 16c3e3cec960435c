// The daemon ships the panel's built files, and the scripts for its headless browser, beside its own.
import fs from "node:fs";

const dist = (name) => new URL(`../dist/${name}`, import.meta.url);
const beside = (file, name) => new URL(name, import.meta.resolve(file));

for (const [name, file] of [
  ["panel", "@clicksmith/panel/index.html"],
  ["probe", "@clicksmith/picker/probe"],
]) {
  fs.rmSync(dist(name), { recursive: true, force: true });
  fs.cpSync(beside(file, "."), dist(name), { recursive: true });
}
fs.cpSync(beside("axe-core", "axe.min.js"), dist("probe/axe.js"));
fs.cpSync(beside("axe-core", "LICENSE"), dist("probe/axe-license.txt"));
