import { createRequire } from "node:module";

/** The daemon's, or the CLI's when it is bundled there: all packages share one version. */
export const VERSION: string = createRequire(import.meta.url)("../package.json").version;
