import type { CaseRename } from "./case-renames.js";
import { GITLINK_MODE } from "./diff.js";
import type { Git } from "./git.js";
import { pathList, type RawPath } from "./paths.js";
import type { Status } from "./status.js";

export interface UnstagedChanges {
  removed: RawPath[];
  written: RawPath[];
}

/** What an index needs in order to match its files. Repositories within the tree are left out. */
export function unstagedChanges(
  { tracked, untracked }: Pick<Status, "tracked" | "untracked">,
  renames: CaseRename[],
  isLeftOut: (path: RawPath) => boolean,
): UnstagedChanges {
  const renamed = renames.filter(({ to }) => !isLeftOut(to));
  const removed = new Set(renamed.map(({ from }) => from));
  const written = untracked.filter((path) => !path.endsWith("/") && !isLeftOut(path));
  for (const { path, unstaged, modes } of tracked) {
    if (unstaged === "." || isLeftOut(path) || removed.has(path)) continue;
    const becameRepository = modes.file === GITLINK_MODE && modes.index !== GITLINK_MODE;
    if (unstaged === "D" || becameRepository) removed.add(path);
    else written.push(path);
  }
  return { removed: [...removed], written: [...written, ...renamed.map(({ to }) => to)] };
}

/** Does the work of `git add -A`, which would scan the tree again and run git in each submodule under its config. */
export async function stage(git: Git, { removed, written }: UnstagedChanges): Promise<void> {
  const update = async (flags: string[], paths: RawPath[]): Promise<unknown> =>
    paths.length > 0 && git.run(["update-index", ...flags, "-z", "--stdin"], { input: pathList(paths) });
  // Removals go first, or git would give a renamed folder's files its old case. They need force, because git
  // refuses a path whose folder has become a link.
  await update(["--force-remove"], removed);
  await update(["--add", "--remove", "--replace"], written);
}
