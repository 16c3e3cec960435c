// Writes where each operation is called, without its schemas: loading those takes as long as starting Node.
import fs from "node:fs";
import { operations } from "../dist/index.js";

const routes = Object.entries(operations).map(([name, { http, message, output }]) => [
  name,
  { http, message, isFile: typeof output === "string" },
]);

write("routes.js", `export const routes = ${JSON.stringify(Object.fromEntries(routes), null, 2)};`);
write(
  "routes.d.ts",
  `import type { OperationName } from "./index.js";
export declare const routes: Record<OperationName, { http?: string; message?: string; isFile: boolean }>;`,
);

function write(name, code) {
  fs.writeFileSync(new URL(`../dist/${name}`, import.meta.url), `${code}\n`);
}
