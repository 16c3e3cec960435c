import fs from "node:fs";
import path from "node:path";
import type { MainRepository } from "../repository.js";
import type { CommitSettings } from "../settings.js";

const COMMIT_HOOKS = ["pre-commit", "prepare-commit-msg", "commit-msg", "post-commit"] as const;
export type HookName = (typeof COMMIT_HOOKS)[number];

/** The commit hooks that a repository has. */
export interface InstalledHooks {
  names: HookName[];
  /** The files that they are, with links followed. */
  scripts: string[];
  /** The folders that they are read from. */
  folders: string[];
  /** The commands of hooks that are set in git's config. */
  commands: string[];
}

export function findInstalled({ hooksDir }: MainRepository, settings: CommitSettings): InstalledHooks {
  // Husky's hooks are stubs in `.husky/_`, which call scripts one folder up and silently pass if those are missing.
  const folders = path.basename(hooksDir) === "_" ? [hooksDir, path.dirname(hooksDir)] : [hooksDir];
  const names = COMMIT_HOOKS.filter(
    (name) => isExecutable(path.join(hooksDir, name)) || settings.hookEvents.includes(name),
  );
  const files = folders.flatMap((folder) => names.map((name) => path.join(folder, name)));
  return {
    names,
    scripts: files.filter((file) => fs.existsSync(file)).map((file) => fs.realpathSync(file)),
    folders,
    commands: settings.hookCommands,
  };
}

function isExecutable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
