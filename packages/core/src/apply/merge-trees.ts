import { splitRecords } from "../git/paths.js";
import { OWN_IDENTITY } from "../git/settings.js";
import type { RawPath } from "../git/status.js";
import { plumbing, plumbingLine, type Repository } from "./repository.js";
import type { Step } from "./types.js";

export interface Merged {
  /** With conflict markers, if there are conflicts. */
  tree: string;
  clean: boolean;
  conflicts: RawPath[];
}

/** Replays a step onto a tree by git's own merge, in the object store alone. */
export async function mergeTrees(
  repo: Pick<Repository, "root">,
  { from, to }: Step,
  onto: string,
  { followFolders = true } = {},
): Promise<Merged> {
  // `merge-tree` takes no explicit base before git 2.40, so the three trees get a history of their own.
  const base = await wrapTree(repo, from, "Base");
  const sides = await Promise.all([wrapTree(repo, onto, "Ours", base), wrapTree(repo, to, "Theirs", base)]);
  const merge = ["merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", ...sides];
  const { exitCode, stdout } = await plumbing(
    repo,
    ["-c", `merge.directoryRenames=${followFolders}`, ...merge],
    { okCodes: [1] },
  );
  const [tree = "", ...conflicts] = splitRecords(stdout);
  // A file that collides with a folder is reported under the name that git moves it to.
  const movedAside = new RegExp(`~(${sides.join("|")})$`);
  return {
    tree,
    clean: exitCode === 0,
    conflicts: [...new Set(conflicts.map((file) => file.replace(movedAside, "")))],
  };
}

/** A commit that only carries a tree. It is never part of the user's history. */
export function wrapTree(
  repo: Pick<Repository, "root">,
  tree: string,
  subject: string,
  parent?: string,
): Promise<string> {
  const args = ["commit-tree", `${tree}^{tree}`, "-m", subject, ...(parent ? ["-p", parent] : [])];
  return plumbingLine(repo, args, { env: OWN_IDENTITY });
}
