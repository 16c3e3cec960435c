// `npm test [-- vitest arguments]`: installs, builds and tests on a machine that has only Node and git.
import { pnpm } from "./pnpm.mjs";
import { ensureSystemPrograms } from "./system-programs.mjs";

ensureSystemPrograms();
pnpm(["install", "--frozen-lockfile"]);
pnpm(["build"]);

const args = process.argv.slice(2);
const env = args.includes("--slow") ? { SLOW: "1" } : {};
pnpm(["exec", "vitest", "run", ...args.filter((arg) => arg !== "--slow")], { env });
