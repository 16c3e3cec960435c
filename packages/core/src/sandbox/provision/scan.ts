import fs from "node:fs";
import path from "node:path";
import { userFolders } from "@clicksmith/discovery";
import * as z from "zod";
import { COPIED_FILES } from "../../config/vendors/all.js";
import { listFolder, lstat, readText, statSignature } from "../../util/files.js";
import type { Logger } from "../../util/log.js";
import { isWithin, realPath } from "../../util/paths.js";
import { isPnpFolder, PNP_FILES } from "./yarn-pnp.js";

const Original = z.object({ name: z.string(), signature: z.string() });

/** What git ignores in the main tree and a sandbox has to know of. A signature changes when the original does. */
export const IgnoredFiles = z.object({
  /** Each `node_modules`, and the folders in which Yarn keeps a project's packages. */
  dependencies: z.array(Original),
  /** The agents' instructions and settings, and what `.worktreeinclude` names. */
  copies: z.array(Original),
  /** Environment files and keys that `.worktreeinclude` does not name. */
  secrets: z.array(z.string()),
});
export type IgnoredFiles = z.infer<typeof IgnoredFiles>;

export const WORKTREE_INCLUDE = ".worktreeinclude";

const SECRET = /(^|\/)(\.env(rc|\.[^/]*)?|\.dev\.vars|[^/]+\.(pem|key))$/;
/** The files that each package manager rewrites when it installs. */
const INSTALL_RECORDS = [".modules.yaml", ".package-lock.json", ".yarn-state.yml", ".yarn-integrity"];

interface ScanRequest {
  repoRoot: string;
  /** The paths that git ignores, without our own. */
  ignored: string[];
  /** A secret among these stays one, though git no longer ignores it. */
  onceIgnored: string[];
  userStateDir: string;
  log: Logger;
}

export async function scanIgnoredFiles(request: ScanRequest): Promise<IgnoredFiles> {
  const { repoRoot, ignored, onceIgnored, userStateDir, log } = request;
  const { default: ignore } = await import("ignore");
  const included = readText(path.join(repoRoot, WORKTREE_INCLUDE))?.split(/\r?\n/) ?? [];
  const patterns = [...COPIED_FILES, ...PNP_FILES, ...included];
  const wanted = ignore({ ignorecase: false }).add(patterns);
  const namedFolders = new Set(patterns.flatMap((pattern) => pattern.split("/").slice(0, -1)));

  // An agent in place can make links, and must not use one to get a hidden file copied.
  const closed = [userFolders().state, userStateDir, "/proc"].flatMap((each) => realPath(each) ?? []);
  const isHidden = (name: string, real: string): boolean => {
    const target = path.relative(repoRoot, real);
    if (target === name) return false;
    if (closed.some((folder) => isWithin(real, folder))) return true;
    if (!isWithin(real, repoRoot) || !SECRET.test(target) || wanted.ignores(target)) return false;
    log.warn(`${name} leads to ${target}, so no sandbox gets it until ${WORKTREE_INCLUDE} names that too.`);
    return true;
  };

  // An ignored folder may be huge, so it is entered only when a pattern matches it or names it.
  const collect = (name: string, parents: string[]): string[] => {
    const real = realPath(path.join(repoRoot, name));
    const base = path.posix.basename(name);
    if (!real || parents.includes(real) || base === "node_modules" || base === ".git") return [];
    const stats = fs.statSync(real);
    if (!stats.isDirectory())
      return stats.isFile() && wanted.ignores(name) && !isHidden(name, real) ? [name] : [];
    if (!wanted.ignores(`${name}/`) && !namedFolders.has(base)) return [];
    return listFolder(real).flatMap((entry) => collect(`${name}/${entry.name}`, [...parents, real]));
  };
  const isCandidate = (name: string): boolean =>
    wanted.ignores(name) || wanted.ignores(`${name}/`) || namedFolders.has(path.posix.basename(name));

  const secrets = [...new Set([...ignored, ...onceIgnored])].filter(
    (name) => SECRET.test(name) && !wanted.ignores(name),
  );
  const isDependencies = (name: string): boolean => {
    const holdsPackages = /(^|\/)node_modules$/.test(name) || isPnpFolder(repoRoot, name);
    const real = holdsPackages && realPath(path.join(repoRoot, name, path.sep));
    if (!real) return false;
    if (real === path.join(repoRoot, name)) return true;
    const hidden = [...closed, repoRoot, ...secrets.map((secret) => path.join(repoRoot, secret))];
    return !hidden.some((file) => isWithin(file, real)) && !closed.some((folder) => isWithin(real, folder));
  };

  const copies = new Set(ignored.filter(isCandidate).flatMap((name) => collect(name, [])));
  return {
    dependencies: ignored
      .filter(isDependencies)
      .map((name) => ({ name, signature: installSignature(path.join(repoRoot, name)) })),
    copies: [...copies].map((name) => ({
      name,
      signature: statSignature(path.join(repoRoot, name), fs.statSync),
    })),
    secrets,
  };
}

/** Changes whenever a package manager installs. It leaves out `ctime`, which our own hard links change. */
export function installSignature(nodeModules: string): string {
  const records = INSTALL_RECORDS.map((name) => lstat(path.join(nodeModules, name)));
  const packages = listFolder(nodeModules).filter((entry) => !entry.name.startsWith("."));
  return [...records.map((stats) => stats && `${stats.ino} ${stats.mtimeMs}`), packages.length].join();
}
