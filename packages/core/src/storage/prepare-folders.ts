import fs from "node:fs";
import path from "node:path";
import type { Project } from "@clicksmith/discovery";
import { ClickSmithError } from "@clicksmith/protocol";
import { storageFailure } from "../util/files.js";
import { runsFolder, sessionsFolder } from "./layout.js";

const GITIGNORE = "# Written by ClickSmith.\n*\n!/agents.config.json\n";

/** Makes the state folders. It is cheap, and needed again after a `git clean`. */
export function prepareFolders({ root, repoRoot, storageRoot, userStateDir }: Project): void {
  if (!fs.existsSync(root)) {
    throw new ClickSmithError(
      "STORAGE_FAILED",
      `${root} was moved or deleted. Stop this daemon, and start one where the project is now.`,
    );
  }
  const folders = [sessionsFolder(storageRoot), runsFolder(storageRoot)];
  const inRepository = repoRoot !== null && storageRoot.startsWith(repoRoot + path.sep);
  // A repository can contain a link here, and our writes would then go wherever it points.
  for (const folder of inRepository ? [storageRoot, ...folders, path.join(storageRoot, "worktrees")] : []) {
    if (fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new ClickSmithError(
        "UNSAFE_STATE",
        `${folder} is a link or a file, but must be a plain folder. Remove it.`,
      );
    }
  }
  try {
    fs.mkdirSync(userStateDir, { recursive: true, mode: 0o700 });
    for (const folder of folders) fs.mkdirSync(folder, { recursive: true });
    const gitignore = path.join(storageRoot, ".gitignore");
    if (!fs.lstatSync(gitignore, { throwIfNoEntry: false }))
      fs.writeFileSync(gitignore, GITIGNORE, { flag: "wx" });
  } catch (error) {
    throw storageFailure(storageRoot, error);
  }
}
