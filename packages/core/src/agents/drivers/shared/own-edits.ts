import fs from "node:fs";
import path from "node:path";
import type { DriverContext } from "../driver.js";

/** Files here name programs that git, ClickSmith or an agent would start outside any vendor's sandbox. */
const SETTINGS =
  /(^|[\\/])(\.(git|clicksmith|claude|codex|gemini|opencode|mcp\.json)|opencode\.jsonc?)([\\/]|$)/i;

/** Whether an edit of these files needs no permission, because each of them really lies in the agent's sandbox. */
export function isOwnEdit({ sandbox, cwd }: DriverContext, files: readonly string[]): boolean {
  if (!sandbox || files.length === 0) return false;
  const root = realPath(sandbox.root);
  return files.every((file) => {
    // After a link, `..` leads elsewhere than it seems to, and providers expand `~`.
    if (file.startsWith("~") || file.split(/[\\/]/).includes("..")) return false;
    const real = realPath(path.resolve(cwd, file));
    if (!root || !real || !isWithin(root, real)) return false;
    return sandbox.confined || !SETTINGS.test(path.relative(root, real));
  });
}

export function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

/** Where a file is or would be created. Nothing for a link that leads nowhere, or a path that cannot be read. */
function realPath(file: string): string | undefined {
  try {
    if (fs.lstatSync(file, { throwIfNoEntry: false })) return fs.realpathSync.native(file);
    const parent = realPath(path.dirname(file));
    return parent && path.join(parent, path.basename(file));
  } catch {
    return undefined;
  }
}
