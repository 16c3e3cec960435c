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
  const [file, folder] = [path.join(root, name), path.dirname(name)];
  const correct = (location: string): string => {
    const original = path.join(repoRoot, folder, location);
    const moved = isWithin(original, repoRoot) ? inSandbox(repoRoot, root, original) : original;
    return moved === path.join(root, folder, location)
      ? location
      : asLocation(path.relative(path.dirname(file), moved));
  };
  // In the script, the map is JSON within single quotes.
  const quote = name.endsWith(".cjs") ? "\\'" : "'";
  const text = fs.readFileSync(file, "utf8");
  fs.writeFileSync(
    file,
    text.replace(LOCATION, (location) => correct(location.replaceAll(quote, "'")).replaceAll("'", quote)),
  );
}

export function isVirtualPath(repoRoot: string, text: string): boolean {
  return text.startsWith(repoRoot + path.sep) && VIRTUAL.test(text);
}

/** A path within the repository, as the sandbox has it. A virtual one still leads to the same package. */
export function inSandbox(repoRoot: string, root: string, file: string): string {
  const move = (each: string): string => path.join(root, path.relative(repoRoot, each));
  const [, parent, virtual = "", steps, rest = ""] = VIRTUAL.exec(file) ?? [];
  const target = parent && path.join(parent, "../".repeat(Number(steps)), rest);
  if (!target || isWithin(target, repoRoot)) return move(file);
  const parts = path.relative(move(parent), target).split(path.sep);
  const ups = parts.filter((part) => part === "..").length;
  return path.join(move(parent), virtual, String(ups), ...parts.slice(ups));
}

function asLocation(relative: string): string {
  return relative.startsWith("../") ? relative : `./${relative}`;
}
