import fs from "node:fs";
import path from "node:path";
import type { Project } from "@clicksmith/discovery";
import { git } from "../git/git.js";

/** What git tracks in the state folder came with the repository, from anyone. It is never taken for state. */
export class TrackedFiles {
  readonly #paths: Set<string>;

  private constructor(paths: Set<string>) {
    this.#paths = paths;
  }

  static async read({
    repoRoot,
    storageRoot,
  }: Pick<Project, "repoRoot" | "storageRoot">): Promise<TrackedFiles> {
    const paths = new Set<string>();
    if (!repoRoot || !storageRoot.startsWith(repoRoot + path.sep) || !fs.existsSync(storageRoot)) {
      return new TrackedFiles(paths);
    }
    // Case is ignored, as it is by the file systems of macOS and Windows.
    const pathspec = `:(icase,literal)${path.relative(repoRoot, storageRoot)}`;
    const { stdout } = await git(["ls-files", "-z", "--", pathspec], { cwd: repoRoot });
    for (const name of stdout.toString().split("\0").filter(Boolean)) {
      for (let file = path.join(repoRoot, name); file !== repoRoot; file = path.dirname(file)) {
        paths.add(file.toLowerCase());
      }
      // A submodule or a link in place of the folder brings all that is inside it.
      if (name.toLowerCase() === path.relative(repoRoot, storageRoot).toLowerCase()) paths.add("*");
    }
    return new TrackedFiles(paths);
  }

  /** Whether git tracks this file, or anything in this folder. */
  has(file: string): boolean {
    return this.#paths.size > 0 && (this.#paths.has("*") || this.#paths.has(file.toLowerCase()));
  }
}
