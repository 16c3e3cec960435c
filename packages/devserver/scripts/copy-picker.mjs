// The picker's browser files ship inside this package, where src/files.ts looks for them.
import fs from "node:fs";

const target = new URL("../dist/picker/", import.meta.url);
fs.rmSync(target, { recursive: true, force: true });
fs.cpSync(new URL(".", import.meta.resolve("@clicksmith/picker")), target, { recursive: true });
