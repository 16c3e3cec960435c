// `npm test [-- vitest arguments]`: installs, builds and tests on a machine that has only Node and git.
import { pnpm } from "./pnpm.mjs";
import { ensureSystemPrograms } from "./system-programs.mjs";

ensureSystemPrograms();
pnpm(["install", "--frozen-lockfile"]);
pnpm(["build"]);
pnpm(["exec", "vitest", "run", ...process.argv.slice(2)]);
