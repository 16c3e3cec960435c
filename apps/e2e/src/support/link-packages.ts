import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const INSTALLED = fileURLToPath(new URL("../../node_modules", import.meta.url));
const STORE = fileURLToPath(new URL("../../../../node_modules/.pnpm", import.meta.url));

/**
 * Gives an app a `node_modules` as pnpm lays it out, from this workspace's own and with no network.
 * A link to ours would not do: Turbopack, Vite's file server and sandboxes all stop at the project's root.
 */
export function linkPackages(
  root: string,
  packages: Record<string, string>,
  workspaceMembers: string[],
): void {
  const modules = path.join(root, "node_modules");
  for (const [name, installedAs] of Object.entries(packages)) {
    const real = fs.realpathSync(path.join(INSTALLED, installedAs));
    bringEntry(real, path.join(modules, ".pnpm"));
    const folder = path.join(modules, ".pnpm", path.relative(STORE, real));
    link(folder, path.join(modules, name));

    const { bin = {} } = readManifest(folder);
    for (const [command, file] of Object.entries(
      typeof bin === "string" ? { [path.basename(name)]: bin } : bin,
    )) {
      fs.chmodSync(path.join(folder, file), 0o755);
      link(path.join(folder, file), path.join(modules, ".bin", command));
    }
  }
  for (const member of workspaceMembers.map((each) => path.join(root, each))) {
    link(member, path.join(modules, readManifest(member).name));
  }
}

/** Brings the store's entry that holds `file`, and those that it links to. */
function bringEntry(file: string, store: string): void {
  const [entry = ""] = path.relative(STORE, file).split(path.sep);
  if (!fs.existsSync(path.join(store, entry))) bring(path.join(STORE, entry), path.join(store, entry), store);
}

function bring(from: string, to: string, store: string): void {
  fs.mkdirSync(to, { recursive: true });
  for (const each of fs.readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [path.join(from, each.name), path.join(to, each.name)];
    if (each.isDirectory()) bring(source, target, store);
    else if (each.isSymbolicLink()) {
      fs.symlinkSync(fs.readlinkSync(source), target);
      if (fs.existsSync(source)) bringEntry(fs.realpathSync(source), store);
    } else hardLink(source, target);
  }
}

function hardLink(source: string, target: string): void {
  try {
    fs.linkSync(source, target);
  } catch {
    // The scratch folder is on another file system.
    fs.copyFileSync(source, target);
  }
}

function link(target: string, file: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.symlinkSync(path.relative(path.dirname(file), target), file);
}

function readManifest(folder: string): { name: string; bin?: string | Record<string, string> } {
  return JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
}
