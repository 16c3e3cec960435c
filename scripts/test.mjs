// `npm test [-- vitest arguments]`: installs, builds and tests on a machine that has only Node and git.
import { pnpm } from "./pnpm.mjs";
import { ensureSystemPrograms } from "./system-programs.mjs";

ensureSystemPrograms();
pnpm(["install", "--frozen-lockfile"]);
pnpm(["build"]);

const args = process.argv.slice(2);
const OWN_FLAGS = { "--slow": "SLOW", "--no-bubblewrap": "NO_BUBBLEWRAP" };
const env = Object.fromEntries(args.filter((arg) => arg in OWN_FLAGS).map((arg) => [OWN_FLAGS[arg], "1"]));
pnpm(["exec", "vitest", "run", ...args.filter((arg) => !(arg in OWN_FLAGS))], { env });
