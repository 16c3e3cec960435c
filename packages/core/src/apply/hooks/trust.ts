import fs from "node:fs";
import path from "node:path";
import { fromRaw } from "../../git/paths.js";
import { listChanges } from "../changes.js";
import { refusal } from "../refusals.js";
import type { Repository } from "../repository.js";
import type { InstalledHooks } from "./installed.js";

/** The files from which hook managers, and the tools that they commonly start, take commands or code. */
const HOOK_SETTINGS = [
  /(^|\/)(\.husky|\.githooks|\.?lefthook(-local)?|\.config|node_modules)\//i,
  /(^|\/)(package\.(json5?|yaml)|pnpm-workspace\.yaml|\.pnpmfile\.[cm]js|deno\.jsonc?|Makefile|justfile)$/i,
  /(^|\/)\.?(lefthook|pre-commit-config|simple-git-hooks|nano-staged|overcommit)[^/]*$/i,
  /(^|\/)(\.[\w-]+rc(\.\w+)?|[^/]+\.config\.[cm]?[jt]s)$/i,
];

/** Refuses a patch that edits what the hooks run, since unconfined hooks would run it with the user's rights. */
export async function assertHooksUnchanged(
  repo: Repository,
  { scripts, commands }: InstalledHooks,
  tree: string,
): Promise<void> {
  const inTree = (file: string): string => path.relative(repo.root, file);
  const texts = [...scripts.map((script) => fs.readFileSync(script, "utf8")), ...commands];
  const named = new Set([...scripts.map(inTree), ...texts.flatMap(pathsIn)]);
  const isRun = (file: string): boolean =>
    named.has(file) ||
    file.startsWith(`${inTree(repo.hooksDir)}/`) ||
    HOOK_SETTINGS.some((pattern) => pattern.test(file));

  const { files } = await listChanges(repo.git, { from: repo.head, to: tree });
  const edited = files.map((change) => change.path).filter((file) => isRun(fromRaw(file)));
  if (edited.length === 0) return;
  throw refusal(
    "HOOKS_CHANGED",
    edited,
    (list) =>
      `The change edits ${list}, which your commit hooks may run, and nothing confines hooks on this machine. Read the diff, then pass trustHooks (--trust-hooks) to run them or noVerify (--no-verify) to skip them.`,
  );
}

/** A script's words, each as the path in the tree that it would be, with `./` or `$root/` taken off. */
function pathsIn(text: string): string[] {
  return text.split(/[\s"'`;&|()=]+/).map((word) => word.replace(/^(\$\{?\w+\}?|\.)?\//, ""));
}
