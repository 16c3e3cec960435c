import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import type { DiffEntry } from "../../git/diff.js";
import { fromRaw, parentsOf } from "../../git/paths.js";

/** The files from which package managers, hook managers and build tools take commands or code. */
const TOOL_FILES = [
  /(^|\/)(\.husky|\.githooks|\.?lefthook(-local)?|\.config|\.yarn|\.storybook|node_modules|patches)\//i,
  /(^|\/)(package\.(json5?|yaml)|pnpm-workspace\.yaml|\.pnpmfile\.[cm]js|\.pnp\.[\w.]+|(deno|turbo|nx)\.jsonc?)$/i,
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|[^/]+\.lockb?|bunfig\.toml)$/i,
  /(^|\/)(Makefile|justfile|Rakefile|Gemfile|composer\.json|pyproject\.toml|setup\.py|requirements[^/]*\.txt|go\.mod|Cargo\.toml)$/i,
  /(^|\/)\.?(lefthook|pre-commit-config|simple-git-hooks|nano-staged|overcommit)[^/]*$/i,
  /(^|\/)(\.[\w-]+rc(\.\w+)?|[^/]+\.config\.[cm]?[jt]s)$|\.(ba|z)?sh$/i,
];
/** What these scripts name is the app itself, which consent for the project already covers. */
const STARTS_THE_APP = /^(dev|start|serve)\b/;
/** A package script or dev command that names one of these builds it. A component is not among them: `tsx check.tsx` runs one. */
const PAGE_FILE = /\.(html?|s?css)$/i;

const Manifest = z.object({ scripts: z.record(z.string(), z.string()) });

/** What will run a change. */
export interface Runners {
  /** The shell text of hooks and checks. Any file that is named there counts as a script. */
  commands: string[];
  /** The same, but it may name its entry page. */
  devCommand?: string | undefined;
  /** Folders that hold nothing but scripts. */
  folders?: string[];
}

/** The changes that decide what a check, hook or dev server runs. */
export function sensitiveChanges(
  root: string,
  changes: DiffEntry[],
  { commands, devCommand = "", folders: scriptFolders = [] }: Runners,
): DiffEntry[] {
  const folders = new Set(["", ...changes.flatMap((change) => parentsOf(change.path)).map(fromRaw)]);
  const named = new Set([
    ...commands.flatMap(pathsIn),
    ...scriptsNamedBy(devCommand),
    ...[...folders].flatMap((folder) =>
      scriptsOf(path.join(root, folder))
        .flatMap(scriptsNamedBy)
        .map((name) => path.posix.join(folder, name)),
    ),
  ]);
  return changes.filter((change) => {
    const file = fromRaw(change.path);
    return (
      named.has(file) ||
      scriptFolders.some((folder) => file.startsWith(`${folder}/`)) ||
      TOOL_FILES.some((pattern) => pattern.test(file))
    );
  });
}

/** From the user's own manifest. A change to it is sensitive in itself. */
function scriptsOf(folder: string): string[] {
  try {
    const text = new TextDecoder().decode(fs.readFileSync(path.join(folder, "package.json")));
    return Object.entries(Manifest.parse(JSON.parse(text)).scripts).flatMap(([name, line]) =>
      STARTS_THE_APP.test(name) ? [] : line,
    );
  } catch {
    return [];
  }
}

function scriptsNamedBy(line: string): string[] {
  return pathsIn(line).filter((name) => !PAGE_FILE.test(name));
}

/** A script's words and quoted strings, each as the path that it would be, with `./` or `$root/` taken off. */
function pathsIn(text: string): string[] {
  return [...text.split(/[\s"'`;&|()=]+/), ...text.split(/["']/)].map((word) =>
    word.replace(/^(\$\{?\w+\}?|\.)?\//, ""),
  );
}
