import fs from "node:fs";
import path from "node:path";
import { pnpm, root } from "./pnpm.mjs";

/** Installs and builds one package and what it depends on. The tools for tests and the agent CLIs stay out. */
export function buildOnly(folder, env = {}) {
  const filter = ["--filter", `{./${folder}}...`];
  // pnpm installs all the root's tools too, unless one is named. Naming one removes the others, if they are there.
  const hasTools = fs.existsSync(path.join(root, "node_modules/vitest"));
  const rootFilter = hasTools ? [] : ["--filter", "{.}>@types/node"];
  // Stdout is the product's.
  const options = { env, stdio: ["ignore", 2, 2] };
  console.error("Installing dependencies.");
  pnpm(["install", "--frozen-lockfile", "--loglevel=error", ...filter, ...rootFilter], options);
  console.error("Building.");
  pnpm(["--loglevel=error", ...filter, "run", "build"], options);
}
