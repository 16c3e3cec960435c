import fs from "node:fs";
import path from "node:path";
import type { BindMount } from "../process/confinement/policy.js";
import { type Environment, expandPath, realPath } from "../util/paths.js";
import type { Metadata } from "./metadata.js";

export interface PackageCaches {
  /** Holds them all, and is made when a confined process first needs it. */
  folder: string;
  env: Record<string, string>;
  /** The user's own caches, to be shown under overlays. */
  usersOwn: BindMount[];
}

/**
 * Package caches for a confined process, since a package planted in the user's own would reach their next install.
 * `withOverlays` shows the user's npm cache and pnpm store under an overlay, so that they start full.
 */
export function packageCaches(
  repoRoot: string,
  metadata: Metadata,
  env: Environment,
  withOverlays: boolean,
): PackageCaches {
  const folder = path.join(metadata.folder, "cache");
  const own = (name: string): string => path.join(folder, name);
  const npm = withOverlays ? realPath(expandPath("${npm_config_cache:-~/.npm}", env)) : undefined;
  // pnpm refuses to add to a `node_modules` from any store but the one that made it.
  const usersStore = pnpmStore(repoRoot);
  const store = withOverlays ? usersStore : undefined;
  const pnpm = {
    store_dir: store ? path.dirname(store) : own("pnpm-store"),
    cache_dir: own("pnpm"),
    state_dir: own("pnpm-state"),
  };
  // pnpm before 11 reads npm's variables, which npm warns of. From 11 on, its store's folder is `v11` or later.
  const isNewPnpm = Number(/v(\d+)$/.exec(usersStore ?? "")?.[1]) >= 11;
  const isOldPnpm = !isNewPnpm && fs.existsSync(path.join(repoRoot, "pnpm-lock.yaml"));
  const prefixes = isOldPnpm ? ["pnpm", "npm"] : ["pnpm"];
  return {
    folder: `${folder}/`,
    env: {
      npm_config_cache: npm ?? own("npm"),
      YARN_GLOBAL_FOLDER: own("yarn"),
      BUN_INSTALL_CACHE_DIR: own("bun"),
      ...Object.fromEntries(
        prefixes.flatMap((prefix) =>
          Object.entries(pnpm).map(([name, value]) => [`${prefix}_config_${name}`, value]),
        ),
      ),
    },
    usersOwn: [npm, store && realPath(store)].flatMap((cache) => (cache ? [{ from: cache, to: cache }] : [])),
  };
}

/** pnpm before 11 can be given its folders only by npm's variables. npm's warnings of those are not the user's to fix. */
export function withoutCacheWarnings(output: string): string {
  return output.replace(/^npm warn Unknown env config "(?:store|cache|state)-dir".*\n?/gm, "");
}

/** The file is YAML or, from pnpm 10 on, may be JSON. */
function pnpmStore(repoRoot: string): string | undefined {
  const file = path.join(repoRoot, "node_modules", ".modules.yaml");
  if (!fs.existsSync(file)) return undefined;
  return /^\s*"?storeDir"?: *["']?(\/.*?)["']?,?$/m.exec(fs.readFileSync(file, "utf8"))?.[1];
}
