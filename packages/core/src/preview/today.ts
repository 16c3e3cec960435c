import path from "node:path";
import type { MainTree } from "../apply/main-tree.js";
import { Git } from "../git/git.js";
import { fromRaw } from "../git/paths.js";
import { readStatus, requireCommit } from "../git/status.js";
import { statSignature } from "../util/files.js";

/** The user's files as a commit, uncommitted work included. */
export class Today {
  readonly #repoRoot: string;
  readonly #mainTree: MainTree;
  readonly #signal: AbortSignal;
  #last: { fingerprint: string; commit: Promise<string> } | undefined;

  constructor(repoRoot: string, mainTree: MainTree, signal: AbortSignal) {
    this.#repoRoot = repoRoot;
    this.#mainTree = mainTree;
    this.#signal = signal;
  }

  /** The same for as long as no file changes. Then it costs one `git status`. */
  async commit(): Promise<string> {
    const [root, signal] = [this.#repoRoot, this.#signal];
    const { head, tracked, untracked } = requireCommit(await readStatus(new Git({ cwd: root, signal })));
    const files = [...tracked.map((change) => change.path), ...untracked].map(fromRaw);
    const fingerprint = JSON.stringify([
      head,
      files,
      files.map((file) => statSignature(path.join(root, file))),
    ]);
    if (this.#last?.fingerprint === fingerprint) return this.#last.commit;

    // HEAD with no change, merged with today, is today.
    const commit = this.#mainTree
      .mergeWithToday({ baseCommit: head, tree: `${head}^{tree}` }, signal)
      .then(({ base }) => base.commit);
    this.#last = { fingerprint, commit };
    commit.catch(() => (this.#last = undefined));
    return commit;
  }
}
