import { type GitOptions, git } from "./git.js";
import { UNCOMPRESSED } from "./settings.js";
import { GITLINK_MODE, pathList, type RawPath, type Status } from "./status.js";

export interface Changes {
  removed: RawPath[];
  written: RawPath[];
}

/** What an index needs in order to match its files. Repositories within the tree are left out. */
export function unstagedChanges(
  { tracked, untracked }: Pick<Status, "tracked" | "untracked">,
  isLeftOut: (path: RawPath) => boolean,
): Changes {
  const changes: Changes = {
    removed: [],
    written: untracked.filter((path) => !path.endsWith("/") && !isLeftOut(path)),
  };
  for (const { path, unstaged, modes } of tracked) {
    if (unstaged === "." || isLeftOut(path)) continue;
    const becameRepository = modes.file === GITLINK_MODE && modes.index !== GITLINK_MODE;
    changes[unstaged === "D" || becameRepository ? "removed" : "written"].push(path);
  }
  return changes;
}

/**
 * Does the work of `git add -A`, which would scan the tree again, and run git in each submodule under whatever
 * config lies there. Git starts, and reads the index, while the changes are still being found.
 */
export async function stage(changes: Promise<Changes>, options: GitOptions): Promise<void> {
  const update = (flags: string[], input: GitOptions["input"]): Promise<unknown> =>
    git([...UNCOMPRESSED, "update-index", ...flags, "-z", "--stdin"], { ...options, input });
  await update(
    ["--add", "--remove", "--replace"],
    changes.then(({ written }) => pathList(written)),
  );
  const { removed } = await changes;
  // Without force, git refuses a path whose folder has become a link.
  if (removed.length > 0) await update(["--force-remove"], pathList(removed));
}
