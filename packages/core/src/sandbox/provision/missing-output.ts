import path from "node:path";
import { fromRaw, type RawPath } from "../../git/paths.js";
import { lstat, readText } from "../../util/files.js";

const ENTRY_FIELDS = ["main", "module", "types", "typings", "exports", "bin"];

/**
 * The ignored files and folders of the main tree that a sandbox lacks, and that a package's entry points or a
 * program's output name. They are build output, which `setup` has to make.
 */
export function missingBuildOutput(
  repoRoot: string,
  root: string,
  ignored: RawPath[],
  output: string,
): string[] {
  const isNamedIn = (text: string, name: string): boolean =>
    text.includes(`/${name}`) || text.includes(`"${name}`);
  return ignored
    .map((raw) => fromRaw(raw).replace(/\/$/, ""))
    .filter((file) => path.basename(file) !== "node_modules" && !lstat(path.join(root, file)))
    .filter((file) =>
      isNamedIn(entryPointsOf(path.join(repoRoot, path.dirname(file))) + output, path.basename(file)),
    );
}

function entryPointsOf(folder: string): string {
  try {
    const manifest = JSON.parse(readText(path.join(folder, "package.json")) ?? "{}");
    return JSON.stringify(ENTRY_FIELDS.map((field) => manifest[field]));
  } catch {
    return "";
  }
}
