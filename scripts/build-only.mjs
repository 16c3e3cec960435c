import { pnpm } from "./pnpm.mjs";

/** Installs and builds one package and what it depends on. The tools for tests and the agent CLIs stay out. */
export function buildOnly(folder, env = {}) {
  const filter = ["--filter", `{./${folder}}...`];
  // Stdout is the product's.
  const options = { env, stdio: ["ignore", 2, 2] };
  console.error("Installing dependencies.");
  pnpm(["install", "--frozen-lockfile", "--loglevel=error", ...filter], options);
  console.error("Building.");
  pnpm([...filter, "run", "build"], options);
}
