// The daemon ships the panel's built files, and serves them from beside its own.
import fs from "node:fs";

const source = new URL(".", import.meta.resolve("@clicksmith/panel/index.html"));
const target = new URL("../dist/panel", import.meta.url);
fs.rmSync(target, { recursive: true, force: true });
fs.cpSync(source, target, { recursive: true });
