import path from "node:path";
import { readBlobs } from "../../git/blobs.js";
import type { Git } from "../../git/git.js";
import { fromRaw } from "../../git/paths.js";
import { readText } from "../../util/files.js";

/** The files of a tree that is about to be run. */
export class TreeFiles {
  readonly names: string[];
  readonly #git: Git;
  readonly #root: string;
  readonly #blobs: Map<string, string>;

  static async list(git: Git, root: string, tree: string): Promise<TreeFiles> {
    const blobs = new Map<string, string>();
    for (const record of await git.records(["ls-tree", "-r", "-z", tree])) {
      const [, blob, name] = /^\d+ blob (\w+)\t(.+)$/s.exec(record) ?? [];
      if (blob && name) blobs.set(fromRaw(name), blob);
    }
    return new TreeFiles(git, root, blobs);
  }

  private constructor(git: Git, root: string, blobs: Map<string, string>) {
    this.names = [...blobs.keys()];
    this.#git = git;
    this.#root = root;
    this.#blobs = blobs;
  }

  /** Each file comes twice, as the tree and as the user has it, since a preview runs a merge of the two. */
  async read(files: string[]): Promise<{ file: string; text: string }[]> {
    const blobs = files.map((file) => ({ path: file, blob: this.#blobs.get(file) ?? "" }));
    const contents = await readBlobs(this.#git, blobs);
    return files.flatMap((file, index) => [
      { file, text: new TextDecoder().decode(contents[index]) },
      { file, text: readText(path.join(this.#root, file)) ?? "" },
    ]);
  }
}
