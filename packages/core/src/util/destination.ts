import fs from "node:fs";
import path from "node:path";

/** Where a file that an agent names really is, or would be created. Undefined if that cannot be told for sure. */
export function destinationOf(file: string, cwd = "."): string | undefined {
  // After a link, `..` leads elsewhere than it seems to, and providers expand `~`.
  if (file.startsWith("~") || file.split(/[\\/]/).includes("..")) return undefined;
  try {
    return follow(path.resolve(cwd, file));
  } catch {
    // A link that leads nowhere, or a path that cannot be read
    return undefined;
  }
}

function follow(file: string): string {
  if (fs.lstatSync(file, { throwIfNoEntry: false })) return fs.realpathSync.native(file);
  return path.join(follow(path.dirname(file)), path.basename(file));
}
