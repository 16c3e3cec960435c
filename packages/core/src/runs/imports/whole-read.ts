import { diffTrees } from "../../git/diff.js";
import type { Git } from "../../git/git.js";
import type { Tip } from "./read-change.js";

/** No removal of a folder pauses for this long. */
const REMOVAL_MS = 60_000;

/**
 * A worktree that is being removed loses its files one by one, and each loss reads as a deletion. This tells the last
 * state that somebody meant: a deletion counts once it is committed, has lasted, or is followed by another kind of edit.
 */
export class WholeRead {
  /** The first is whole. Each later one only lacks more files. */
  #reads: { tip: Tip; at: number }[] = [];

  async add(git: Git, tip: Tip): Promise<void> {
    const last = this.#reads.at(-1);
    const changes = last && (await diffTrees(git, last.tip.tree, tip.tree));
    if (last && changes?.length === 0) last.tip = tip;
    else this.#reads = [...(changes?.every(isDeletion) ? this.#sinceWhole() : []), { tip, at: Date.now() }];
  }

  async get(git: Git): Promise<Tip | undefined> {
    const tips = this.#sinceWhole().map(({ tip }) => tip);
    const last = tips.at(-1);
    if (!last) return undefined;
    // A commit touches no watched file, so the branch may have moved since the last read.
    const treeOf = (name: string): Promise<string> =>
      git.line(["rev-parse", "--quiet", "--verify", `${name}^{tree}`], { okCodes: [1] });
    const committed = (last.branch && (await treeOf(last.branch))) || (await treeOf(last.commit));
    return tips.find(({ tree }) => tree === committed) ?? tips[0];
  }

  #sinceWhole(): { tip: Tip; at: number }[] {
    const hasLasted = Date.now() - (this.#reads.at(-1)?.at ?? 0) > REMOVAL_MS;
    return hasLasted ? this.#reads.slice(-1) : this.#reads;
  }
}

function isDeletion({ status }: { status: string }): boolean {
  return status === "D";
}
