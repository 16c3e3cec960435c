import fs from "node:fs";
import path from "node:path";
import git from "isomorphic-git";
import { removeFolder, throwawayFolder } from "./folders.js";

const AUTHOR = { name: "ClickSmith", email: "clicksmith@example.invalid" };
const BRANCH = "main";

/** Contents by path. Null deletes a file. */
export type Files = Record<string, string | Uint8Array | null>;

export interface RepositoryOptions {
  /** A folder to copy, without its `.git` and `node_modules`. */
  from?: string;
  /** Written after the copy. With neither, the repository holds a README. */
  files?: Files;
  /** The folder that it is made in. The default is the system's temporary folder. */
  tmpDir?: string;
}

export interface Repository {
  root: string;
  /** Changes the working files, and commits nothing. */
  write: (files: Files) => void;
  /** Writes `files`, commits every change that is not ignored, and gives the commit's id. */
  commit: (files?: Files, message?: string) => Promise<string>;
  read: (file: string) => string;
  cleanup: () => Promise<void>;
}

/** A new repository with one commit on `main`. Nobody's git settings or hooks have a say in it. */
export async function createRepository({ from, files, tmpDir }: RepositoryOptions = {}): Promise<Repository> {
  const root = throwawayFolder(tmpDir, "repo");
  const repo = { fs, dir: root };
  const repository: Repository = {
    root,
    write: (changes) => writeFiles(root, changes),
    async commit(changes = {}, message = "Change files") {
      writeFiles(root, changes);
      const gone = (await git.listFiles(repo)).filter(
        (file) => !fs.lstatSync(path.join(root, file), { throwIfNoEntry: false }),
      );
      for (const filepath of gone) await git.remove({ ...repo, filepath });
      await git.add({ ...repo, filepath: "." });
      return git.commit({ ...repo, message, author: AUTHOR });
    },
    read: (file) => fs.readFileSync(path.join(root, file), "utf8"),
    cleanup: () => removeFolder(root),
  };

  try {
    const filter = (file: string): boolean =>
      file === from || ![".git", "node_modules"].includes(path.basename(file));
    if (from !== undefined) fs.cpSync(from, root, { recursive: true, verbatimSymlinks: true, filter });
    await git.init({ ...repo, defaultBranch: BRANCH });
    const settings = {
      // Apply commits with the user's own git, which needs an author and must not ask for a key.
      "user.name": AUTHOR.name,
      "user.email": AUTHOR.email,
      "commit.gpgsign": false,
      // isomorphic-git starts every repository with the settings of Windows.
      "core.filemode": true,
      "core.symlinks": true,
      "core.ignorecase": fs.existsSync(path.join(root, ".GIT")),
    };
    for (const [name, value] of Object.entries(settings)) await git.setConfig({ ...repo, path: name, value });
    await repository.commit(
      files ?? (from === undefined ? { "README.md": "# Example\n" } : {}),
      "Start the project",
    );
    return repository;
  } catch (error) {
    await repository.cleanup();
    throw error;
  }
}

function writeFiles(root: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    if (content === null) fs.rmSync(file);
    else {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, content);
    }
  }
}
