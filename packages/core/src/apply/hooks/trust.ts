import fs from "node:fs";
import path from "node:path";
import type { Context } from "../../context.js";
import { fromRaw } from "../../git/status.js";
import { listChanges } from "../changes.js";
import { refusal } from "../refusals.js";
import type { Repository } from "../repository.js";

/** The files from which hook managers, and the tools that they commonly start, take commands or code. */
const HOOK_SETTINGS = [
  /(^|\/)(\.husky|\.githooks|\.vite-hooks|\.?lefthook(-local)?|\.config|node_modules)\//,
  /(^|\/)(package\.(json5?|yaml)|pnpm-workspace\.yaml|\.pnpmfile\.[cm]js|deno\.jsonc?|Makefile|justfile)$/i,
  /(^|\/)\.?(lefthook|pre-commit-config|simple-git-hooks|nano-staged|overcommit)[^/]*$/,
  /(^|\/)(\.[\w-]+rc(\.\w+)?|[^/]+\.config\.[cm]?[jt]s)$/,
];

/** With nothing to confine them, hooks that the patch has a say in would run its code as the user, unasked. */
export async function assertHooksTrusted(context: Context, repo: Repository, tree: string): Promise<void> {
  if (await context.launcher.confines()) return;
  const inTree = (file: string): string => path.relative(repo.root, file).replaceAll(path.sep, "/");
  const hooks = fs.readdirSync(repo.hooksDir).map((name) => path.join(repo.hooksDir, name));
  const scripts = new Set(hooks.filter(fs.existsSync).map((hook) => inTree(fs.realpathSync(hook))));
  const named = wordsOf(repo, hooks);

  const { files } = await listChanges(repo, { from: repo.head, to: tree });
  const edited = files
    .map((change) => change.path)
    .filter((raw) => {
      const file = fromRaw(raw);
      if (scripts.has(file) || file.startsWith(`${inTree(repo.hooksDir)}/`)) return true;
      return HOOK_SETTINGS.some((pattern) => pattern.test(file)) || named.has(file);
    });
  if (edited.length === 0) return;
  throw refusal(
    "HOOKS_CHANGED",
    edited,
    (list) =>
      `The change edits ${list}, which your commit hooks may run, and nothing confines hooks on this machine. Read the diff, then pass trustHooks (--trust-hooks) to run them or noVerify (--no-verify) to skip them.`,
  );
}

/** The words of the hooks, among which are the scripts that they call by path. */
function wordsOf({ hooksDir }: Repository, hooks: string[]): Set<string> {
  // Husky's hooks are stubs, for scripts of the same names one folder up.
  const called = hooks.map((hook) => path.join(hooksDir, "..", path.basename(hook)));
  const words = [...hooks, ...called]
    .filter((file) => !file.endsWith(".sample") && fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    .flatMap((file) => fs.readFileSync(file, "utf8").split(/[\s"'`;&|()=]+/));
  return new Set(words.map((word) => word.replace(/^(\$\{?\w+\}?|\.)?\//, "")));
}
