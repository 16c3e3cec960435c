import fs from "node:fs";
import path from "node:path";
import { paced } from "../../util/async.js";
import { listFolder, lstat } from "../../util/files.js";
import { isWithin } from "../../util/paths.js";

export interface CopiedModules {
  repoRoot: string;
  /** The sandbox. */
  root: string;
  /** The real path of the user's `node_modules`. */
  from: string;
  /** Where the copy lies, and where processes see it. */
  to: string;
  seenAt: string;
}

/**
 * Corrects the links and scripts at the top of a copied `node_modules`. What led into the project now leads into the
 * sandbox, and what led out of it, as after `npm link`, still leads to the same place.
 */
export async function retarget(copy: CopiedModules, entries: string[]): Promise<void> {
  const isGroup = (name: string): boolean =>
    (name.startsWith("@") || name === ".bin") && lstat(path.join(copy.to, name))?.isDirectory() === true;
  const names = entries.flatMap((name) =>
    isGroup(name) ? listFolder(path.join(copy.to, name)).map((entry) => `${name}/${entry.name}`) : [name],
  );
  for await (const name of paced(names)) {
    const stats = fs.lstatSync(path.join(copy.to, name));
    if (stats.isSymbolicLink()) retargetLink(copy, name);
    else if (stats.isFile() && name.startsWith(".bin/")) retargetScript(copy, name, stats.mode);
  }
}

function retargetLink(copy: CopiedModules, name: string): void {
  const file = path.join(copy.to, name);
  const old = fs.readlinkSync(file);
  const target = forSandbox(copy, name, old);
  if (target === old) return;
  fs.rmSync(file);
  fs.symlinkSync(target, file);
}

/** pnpm's scripts put the project's own packages on `NODE_PATH`, and name their program relative to `$basedir`. */
function retargetScript(copy: CopiedModules, name: string, mode: number): void {
  const file = path.join(copy.to, name);
  const bytes = fs.readFileSync(file);
  if (bytes.subarray(0, 9).toString() !== "#!/bin/sh") return;
  const script = bytes
    .toString()
    .replaceAll(`${copy.repoRoot}/`, () => `${copy.root}/`)
    .replace(/"\$basedir\w*\/(\.\.\/[^"]+)"/g, (whole, relative: string) => {
      const target = forSandbox(copy, name, relative);
      return path.isAbsolute(target) ? `"${target}"` : whole;
    });
  // The file may be a hard link to the user's, so it is replaced and never written.
  fs.rmSync(file);
  fs.writeFileSync(file, script, { mode });
}

/** What a path that is written in the entry `name` has to be in the sandbox. It is absolute if it leads outside. */
function forSandbox({ repoRoot, root, from, seenAt }: CopiedModules, name: string, written: string): string {
  const target = path.resolve(from, name, "..", written);
  const [original, copy] = isWithin(target, from) ? [from, seenAt] : [repoRoot, root];
  if (!isWithin(target, original)) return target;
  return (
    path.relative(path.join(seenAt, name, ".."), path.join(copy, path.relative(original, target))) || "."
  );
}
