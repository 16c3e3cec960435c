import path from "node:path";
import { type DiffEntry, diffTrees } from "../../git/diff.js";
import { Git } from "../../git/git.js";
import type { TreeChange } from "../../git/merge-trees.js";
import { fromRaw } from "../../git/paths.js";
import { allDone } from "../../util/async.js";
import { importedBy } from "./imported-files.js";
import { type PackageManifest, readManifests } from "./manifests.js";
import { TreeFiles } from "./tree-files.js";

/** The files from which package managers, hook managers and build tools take commands or code. */
const TOOL_FILES = [
  /(^|\/)(\.husky|\.githooks|\.?lefthook(-local)?|\.config|\.yarn|\.storybook|node_modules|patches)\//i,
  /(^|\/)(package\.(json5?|yaml)|pnpm-workspace\.yaml|\.pnpmfile\.[cm]js|\.pnp\.[\w.]+|(deno|turbo|nx)\.jsonc?)$/i,
  /(^|\/)(angular|project|workspace|lerna|rush|nest-cli|[tj]sconfig(\.[\w.-]+)?)\.json$/i,
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|[^/]+\.lockb?|bunfig\.toml)$/i,
  /(^|\/)(Makefile|justfile|Rakefile|Gemfile|composer\.json|pyproject\.toml|setup\.py|requirements[^/]*\.txt|go\.mod|Cargo\.toml)$/i,
  /(^|\/)\.?(lefthook|pre-commit-config|simple-git-hooks|nano-staged|overcommit)[^/]*$/i,
  /(^|\/)\.[\w-]+rc(\.\w+)?$|\.(ba|z)?sh$/i,
  /[.-]conf(ig)?(\.[\w-]+)*\.([cm]?[jt]s|json[5c]?|ya?ml|toml)$/i,
  /(^|\/)(vite(st)?|jest|karma|webpack|rspack|rollup|esbuild)\.[\w.-]+\.([cm]?[jt]s|json)$/i,
  /(^|\/)((gulp|grunt)file(\.[^/]+)?|gatsby-(node|ssr)\.\w+)(\/|$)/i,
  // A config names these packages in a string, as in `extends`.
  /(^|\/)((eslint|prettier|stylelint|babel|postcss)-(config|plugin|preset)[\w-]*|config-(eslint|prettier|stylelint))\//i,
];
/** A config in `src`, such as Angular's `app.config.ts`, imports the app itself. The other folders hold packages. */
const NOT_A_TOOLS_FOLDER = /(^|\/)(src|node_modules|\.yarn)\//;
/** What these scripts name is the app itself, which consent for the project already covers. */
const STARTS_THE_APP = /^(dev|start|serve)$/;
/** A package script or dev command that names one of these builds it. A component is not among them: `tsx check.tsx` runs one. */
const PAGE_FILE = /\.(html?|s?css)$/i;

/** A change, and what will run it. */
export interface ChangeToRun extends TreeChange {
  /** The shell text of hooks and checks. Any file that is named there counts as a script. */
  commands: string[];
  /** The same, but it may name its entry page. */
  devCommand?: string | undefined;
  /** Folders that hold nothing but scripts. */
  folders?: string[];
  signal?: AbortSignal | undefined;
}

/** The changes that decide what a check, hook or dev server runs. */
export async function sensitiveChanges(
  root: string,
  { from, to, signal, commands, devCommand = "", folders = [] }: ChangeToRun,
): Promise<DiffEntry[]> {
  const git = new Git({ cwd: root, signal });
  const [changes, tree] = await allDone([diffTrees(git, from, to), TreeFiles.list(git, root, to)]);
  const manifests = await readManifests(tree);
  const configs = tree.names.filter((file) => isToolFile(file) && !NOT_A_TOOLS_FOLDER.test(file));
  const imported = await importedBy(configs, tree, manifests);
  const named = new Set([
    ...commands.flatMap(pathsIn),
    ...scriptsNamedBy(devCommand),
    ...manifests.flatMap((manifest) =>
      scriptsOf(manifest)
        .flatMap(scriptsNamedBy)
        .map((name) => path.posix.join(manifest.folder, name)),
    ),
    ...imported.filter((file) => !PAGE_FILE.test(file)),
  ]);
  return changes.filter((change) => {
    const file = fromRaw(change.path);
    return named.has(file) || folders.some((folder) => file.startsWith(`${folder}/`)) || isToolFile(file);
  });
}

function isToolFile(file: string): boolean {
  return TOOL_FILES.some((pattern) => pattern.test(file));
}

function scriptsOf({ fields }: PackageManifest): string[] {
  return Object.entries(fields.scripts).flatMap(([name, line]) => (STARTS_THE_APP.test(name) ? [] : line));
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
