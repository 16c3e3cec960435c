import fs from "node:fs";
import path from "node:path";
import { ClickSmithError } from "@clicksmith/protocol";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { ProjectSettings } from "../config/project-settings.js";
import type { Git } from "../git/git.js";
import { lstat, storageFailure } from "../util/files.js";
import { expandPath, realPath } from "../util/paths.js";

/** Decides which folder holds a project's sandboxes. */
export class SandboxLocation {
  readonly #config: DaemonConfig;
  readonly #settings: ProjectSettings;

  constructor(config: DaemonConfig, settings: ProjectSettings) {
    this.#config = config;
    this.#settings = settings;
  }

  /** The folder that `worktreeDir` names, if it is set. */
  get configured(): string | undefined {
    const { worktreeDir } = this.#settings.accepted;
    const { root, env } = this.#config;
    return worktreeDir && resolveLinks(path.resolve(root, expandPath(worktreeDir, env)));
  }

  /** The default outside the project. Nothing but this project's sandboxes lies there. */
  get outside(): string {
    return path.join(resolveLinks(this.#config.cacheDir), "sandboxes");
  }

  /** The folder for a new sandbox. It may not exist yet. */
  async current(git: Git): Promise<string> {
    // JavaScript tools crawl ignored folders, and look for modules in every parent folder.
    return this.configured ?? ((await this.#hasPackageJson(git)) ? this.outside : this.#inside());
  }

  /** Makes the folder. In the project, a new one gets a `.gitignore` that keeps it out of `git status`. */
  make(folder: string): void {
    try {
      const isNew = fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
      if (isNew && folder !== this.outside) fs.writeFileSync(path.join(folder, ".gitignore"), "*\n");
    } catch (error) {
      throw storageFailure(folder, error);
    }
  }

  #inside(): string {
    const folder = path.join(resolveLinks(this.#config.storageRoot), "worktrees");
    // A link could have come with the repository, and lead anywhere.
    if (!lstat(folder)?.isSymbolicLink()) return folder;
    throw new ClickSmithError(
      "UNSAFE_STATE",
      `${folder} is a link. Delete it, and use worktreeDir to move sandboxes.`,
    );
  }

  async #hasPackageJson(git: Git): Promise<boolean> {
    if (fs.existsSync(path.join(this.#config.root, "package.json"))) return true;
    return (await git.records(["ls-files", "-z", "--", "*/package.json"])).length > 0;
  }
}

/** Resolves the links in as much of a path as exists. */
function resolveLinks(folder: string): string {
  const parent = path.dirname(folder);
  return (
    realPath(folder) ?? (parent === folder ? folder : path.join(resolveLinks(parent), path.basename(folder)))
  );
}
