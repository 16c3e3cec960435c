import fs from "node:fs";
import path from "node:path";
import type { Project } from "@clicksmith/discovery";
import { Git } from "../git/git.js";
import { fromRaw } from "../git/paths.js";

/** What git tracks in the state folder. Anyone may have committed it, so it is never read as state. */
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
    // Case is ignored, as it is by macOS's file system.
    const pathspec = `:(icase,literal)${path.relative(repoRoot, storageRoot)}`;
    const names = await new Git({ cwd: repoRoot }).records(["ls-files", "-z", "--", pathspec]);
    for (const name of names.map(fromRaw)) {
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
