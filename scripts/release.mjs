// `npm run release [-- folder]`: installs, builds, and makes every package's tarball and the extension's zip.
import { pnpm } from "./pnpm.mjs";

pnpm(["install", "--frozen-lockfile"]);
pnpm(["build"]);
await import("./pack.mjs");
