import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import { listFolder } from "../../util/files.js";
import { isRealFolder } from "../../util/paths.js";
import type { Site } from "../site.js";
import { originalStamp } from "./copies.js";
import type { Furniture } from "./furniture.js";
import type { Survey } from "./survey.js";

type Dependencies = Furniture["dependencies"];

/** pnpm's packages, which the rest of `node_modules` only links to. */
export const VIRTUAL_STORE = ".pnpm";
/** What each package manager rewrites when it installs. The folder's own time would also follow tools' caches. */
const INSTALL_MARKS = [".modules.yaml", ".package-lock.json", ".yarn-state.yml", ".yarn-integrity"];
const ENTRIES_AT_ONCE = 2000;

/**
 * Gives the sandbox each `node_modules` of the main tree. With overlays the jail does that, and nothing is
 * copied. A link would resolve workspace packages to the main tree, and hard links would carry writes there.
 */
export async function syncDependencies(
  site: Site,
  files: string,
  survey: Survey,
  had: Dependencies,
): Promise<Dependencies> {
  const wanted = survey.dependencies
    .filter((name) => isRealFolder(path.dirname(path.join(files, name))))
    .map((name) => ({ name, original: installStamp(site.repoRoot, name) }));
  if (survey.overlays) return wanted;

  for (const { name, original } of wanted) {
    if (had.some((copy) => copy.name === name && copy.original === original)) continue;
    const [from, to] = [path.join(site.repoRoot, name), path.join(files, name)];
    await site.janitor.discard(to);
    fs.mkdirSync(to);
    // A jail shows the virtual store read-only, which leaves next to nothing to copy.
    const entries = listFolder(from).filter((entry) => !(survey.confines && entry.name === VIRTUAL_STORE));
    await copyEntries(from, entries, to).catch((error) => {
      throw new ClickSmithError(
        "SETUP_FAILED",
        `Could not copy ${from} into the sandbox: ${messageOf(error).slice(-500)}`,
      );
    });
  }
  return wanted;
}

/** Changes whenever a package manager installs into this `node_modules` of the main tree. */
export function installStamp(repoRoot: string, name: string): string {
  const marks = INSTALL_MARKS.map((mark) => originalStamp(repoRoot, `${name}/${mark}`));
  const packages = listFolder(path.join(repoRoot, name)).filter((entry) => !entry.name.startsWith("."));
  return [...marks, packages.length].join();
}

/** Clones where the file system can, and keeps links as they are. */
async function copyEntries(from: string, entries: fs.Dirent[], to: string): Promise<void> {
  const names = entries.map(({ name }) => name);
  const flags = { linux: ["-RP", "--preserve=timestamps", "--reflink=auto"], darwin: ["-RPpc"] }[
    process.platform as string
  ];
  try {
    for (let start = 0; flags && start < names.length; start += ENTRIES_AT_ONCE) {
      await promisify(execFile)("cp", [...flags, "--", ...names.slice(start, start + ENTRIES_AT_ONCE), to], {
        cwd: from,
      });
    }
    if (flags) return;
  } catch {
    // BusyBox's cp lacks these flags, and macOS's clones only within an APFS volume. Node's own is slower.
  }
  const options = {
    recursive: true,
    verbatimSymlinks: true,
    force: false,
    mode: fs.constants.COPYFILE_FICLONE,
  };
  for (const name of names) await fs.promises.cp(path.join(from, name), path.join(to, name), options);
}
