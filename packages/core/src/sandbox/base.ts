import path from "node:path";
import { ClickSmithError, type Execution } from "@clicksmith/protocol";
import { gitLine } from "../git/git.js";
import { fromRaw, readStatus, type Status, WITH_IGNORED } from "../git/status.js";
import { commitSnapshot, MAIN_STATUS, requireCommit, snapshotWorkingTree } from "../git/working-tree.js";
import { worktreeFolder } from "./place.js";
import type { Site } from "./site.js";
import type { Base } from "./types.js";

const NAMED_FILES = 5;

/** Works out what a run starts from. */
export class Bases {
  readonly #site: Site;
  /** The same files give the same commit, so that a spare made for them still matches at submit. */
  #lastSnapshot?: { head: string; tree: string; commit: string };

  constructor(site: Site) {
    this.#site = site;
  }

  async resolve(execution: Execution): Promise<Base> {
    if (startsFromFiles(execution)) return this.#snapshot();
    const reading = Promise.all([
      readStatus([...MAIN_STATUS, WITH_IGNORED], { cwd: this.#site.repoRoot }),
      execution.baseRef === undefined ? undefined : this.commitOf(execution.baseRef),
    ]);
    this.#site.refs.warm();
    const [status, commit] = await reading;
    const { head, branch } = requireCommit(status);
    this.#refuseDirty(status);
    return { commit: commit ?? head, branch, ignored: status.ignored };
  }

  /** The commit that `resolve` would give now, if it did not refuse. */
  async expect(execution: Execution): Promise<string> {
    if (startsFromFiles(execution)) return (await this.#snapshot()).commit;
    return this.commitOf(execution.baseRef ?? "HEAD");
  }

  async commitOf(ref: string): Promise<string> {
    const cwd = this.#site.repoRoot;
    const input = `${ref}^{commit}\n`;
    // On stdin, no name can pass for an option or a range.
    const id = /[\0\r\n]/.test(ref)
      ? ""
      : await gitLine(["cat-file", "--batch-check=%(objectname)"], { cwd, input, okCodes: [128] });
    if (/^[0-9a-f]+$/.test(id)) return id;
    throw new ClickSmithError(
      "UNKNOWN_REF",
      `baseRef ${JSON.stringify(ref)} names no commit. Give a branch, a tag or a commit of this repository.`,
    );
  }

  async #snapshot(): Promise<Base> {
    const { head, branch, tree, ignored } = await snapshotWorkingTree(this.#site);
    let last = this.#lastSnapshot;
    if (last?.head !== head || last.tree !== tree) {
      last = { head, tree, commit: await commitSnapshot(this.#site.repoRoot, tree, head) };
      this.#lastSnapshot = last;
    }
    return { commit: last.commit, branch, ignored };
  }

  #refuseDirty({ tracked, untracked }: Status): void {
    const { repoRoot, isState } = this.#site;
    const isSandbox = (name: string): boolean =>
      name.endsWith("/") && path.resolve(repoRoot, name, "..") === worktreeFolder(this.#site);
    const changed = new Set([...tracked.map((change) => change.path), ...untracked]);
    const files = [...changed]
      .filter((name) => !isState(name))
      .map(fromRaw)
      .filter((name) => !isSandbox(name));
    if (files.length === 0) return;

    const more = files.length > NAMED_FILES ? ` and ${files.length - NAMED_FILES} more` : "";
    throw new ClickSmithError(
      "DIRTY_TREE",
      `The working tree has uncommitted changes: ${files.slice(0, NAMED_FILES).join(", ")}${more}. Commit or stash them, or start from them with includeUncommitted (--include-uncommitted).`,
      { files },
    );
  }
}

function startsFromFiles({ isolation, includeUncommitted }: Execution): boolean {
  return isolation === "inplace" || includeUncommitted;
}
