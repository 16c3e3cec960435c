// `npm run bench [-- suite…]`: installs, builds and benchmarks.
import { pnpm } from "./pnpm.mjs";
import { ensureSystemPrograms } from "./system-programs.mjs";

ensureSystemPrograms();
pnpm(["install", "--frozen-lockfile"], { stdio: ["ignore", 2, 2] });
pnpm(["build"], { stdio: ["ignore", 2, 2] });
pnpm(["--silent", "--dir", "apps/e2e", "bench", ...process.argv.slice(2)]);
