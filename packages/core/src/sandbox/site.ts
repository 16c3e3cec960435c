import type { Context } from "../context.js";
import { type GitDirs, locateGitDirs } from "../git/git-dirs.js";
import { RefWriter } from "../git/ref-writer.js";
import { sandboxesFolder } from "../git/scratch.js";
import { type Repository, statePathTest } from "../git/state-paths.js";
import type { RawPath } from "../git/status.js";
import { Janitor } from "./janitor.js";

export type SandboxContext = Pick<Context, "config" | "log" | "settings" | "launcher">;

/** What all the sandboxes of one working tree share. */
export interface Site extends SandboxContext, Repository, GitDirs {
  /** Holds a slot for each sandbox. */
  folder: string;
  refs: RefWriter;
  janitor: Janitor;
  isState: (path: RawPath) => boolean;
}

export function openSite({ config, log, settings, launcher }: SandboxContext, repoRoot: string): Site {
  const repository = { repoRoot, storageRoot: config.storageRoot };
  const gitDirs = locateGitDirs(repoRoot);
  const folder = sandboxesFolder(gitDirs.gitDir);
  return {
    config,
    log,
    settings,
    launcher,
    ...repository,
    ...gitDirs,
    folder,
    refs: new RefWriter(repoRoot),
    janitor: new Janitor(folder, log),
    isState: statePathTest(repository),
  };
}
