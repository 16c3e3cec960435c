import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/**
 * The folders that hold this package and the packages that it imports. Confinement hides `/tmp` and the
 * project, and our helper programs must run even if ClickSmith lies in one of them.
 */
export function installedFolders(): string[] {
  const folders = new Set<string>();
  const add = (folder: string): void => {
    if (folders.has(folder)) return;
    folders.add(folder);
    // Confinement shows the whole `node_modules` around an installed package.
    if (folder.split(path.sep).includes("node_modules")) return;
    const { dependencies = {} } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
    const links = Object.keys(dependencies).map((name) => path.join(folder, "node_modules", name));
    for (const link of links.filter(fs.existsSync)) add(fs.realpathSync.native(link));
  };
  const own = packageAround(fileURLToPath(import.meta.url));
  if (own) add(own);
  return [...folders];
}

function packageAround(file: string): string | undefined {
  const folder = path.dirname(file);
  if (fs.existsSync(path.join(folder, "package.json"))) return folder;
  return folder === file ? undefined : packageAround(folder);
}
