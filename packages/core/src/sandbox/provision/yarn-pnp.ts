// Under Yarn Plug'n'Play there is no `node_modules`. A generated map says where each package lies.
import fs from "node:fs";
import path from "node:path";
import { isWithin } from "../../util/paths.js";

/** The map, its loader, and what `yarn run` needs in order not to resolve the lockfile again. */
export const PNP_FILES: string[] = [
  ".pnp.cjs",
  ".pnp.loader.mjs",
  ".pnp.data.json",
  "**/.yarn/install-state.gz",
];

const HOLDS_MAP = /(^|\/)\.pnp\.(cjs|data\.json)$/;
const PACKAGE_FOLDER = /^(|.*\/)\.yarn(\/(cache|unplugged|releases|plugins))?$/;
const LOCATION = /(?<="packageLocation": ")[^"]+(?=\/")/g;
/** A package with peers is named through a folder that does not exist. The number counts the steps up from its parent. */
const VIRTUAL = /^(.*)\/(__virtual__\/[^/]+)\/(\d+)(.*)$/;

export function isPnpFile(name: string): boolean {
  return /(^|\/)(\.pnp\.[\w.]+$|\.yarn\/($|install-state\.gz$|(cache|unplugged)\/))/.test(name);
}

/** Whether an ignored folder holds the packages of a Plug'n'Play project. */
export function isPnpFolder(repoRoot: string, name: string): boolean {
  const project = PACKAGE_FOLDER.exec(name)?.[1];
  return project !== undefined && fs.existsSync(path.join(repoRoot, project, ".pnp.cjs"));
}

/** The map's paths are relative, so those that lead out of the repository, as to Yarn's global cache, need correcting. */
export function retargetPnpMap(repoRoot: string, root: string, name: string): void {
  if (!HOLDS_MAP.test(name)) return;
  const file = path.join(root, name);
  const [oldBase, newBase] = [path.dirname(path.join(repoRoot, name)), path.dirname(file)];
  const moved = (folder: string, relative: string): string | undefined => {
    const target = path.join(oldBase, folder, relative);
    return isWithin(target, repoRoot) ? undefined : path.relative(path.join(newBase, folder), target);
  };
  const correct = (location: string): string => {
    const [, parent = "", virtual, steps, rest] = VIRTUAL.exec(location) ?? [];
    if (!virtual) return moved("", location) ?? location;
    const [, ups = "", down] =
      /^((?:\.\.\/)*)(.+)/.exec(moved(parent, `${"../".repeat(Number(steps))}${rest}`) ?? "") ?? [];
    return down ? `${parent}/${virtual}/${ups.length / 3}/${down}` : location;
  };
  // In the script, the map is JSON within single quotes.
  const quote = name.endsWith(".cjs") ? "\\'" : "'";
  const text = fs.readFileSync(file, "utf8");
  fs.writeFileSync(
    file,
    text.replace(LOCATION, (location) => correct(location.replaceAll(quote, "'")).replaceAll("'", quote)),
  );
}
