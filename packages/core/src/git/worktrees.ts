import type { Git } from "./git.js";
import { fromRaw } from "./paths.js";

export interface Worktree {
  folder: string;
  head: string;
  /** Undefined on a detached HEAD. */
  ref: string | undefined;
}

/** The working trees that exist and have a commit, the main one among them. */
export async function listWorktrees(git: Git): Promise<Worktree[]> {
  const entries: Map<string, string>[] = [];
  for (const line of await git.records(["worktree", "list", "--porcelain", "-z"])) {
    const [label = ""] = line.split(" ", 1);
    if (label === "worktree") entries.push(new Map());
    entries.at(-1)?.set(label, fromRaw(line.slice(label.length + 1)));
  }
  return entries.flatMap((entry) => {
    const [folder = "", head = ""] = [entry.get("worktree"), entry.get("HEAD")];
    return /^0*$/.test(head) || entry.has("prunable") ? [] : [{ folder, head, ref: entry.get("branch") }];
  });
}
