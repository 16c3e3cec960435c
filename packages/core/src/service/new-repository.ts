import fs from "node:fs";
import path from "node:path";
import { locateProject } from "@clicksmith/discovery";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { EventBus } from "../storage/event-bus.js";
import { sessionsFolder } from "../storage/layout.js";
import { prepareFolders } from "../storage/prepare-folders.js";

/**
 * A daemon outside a repository tells the user to run `git init`. Once they have, it serves the repository,
 * and the marks made so far move from the cache into it. True when that has just happened.
 */
export function adoptNewRepository(config: DaemonConfig, events: EventBus): boolean {
  if (config.repoRoot || !fs.existsSync(path.join(config.root, ".git"))) return false;
  const { repoRoot, storageRoot, cacheDir } = locateProject({ cwd: config.root });
  if (repoRoot !== config.root) return false;

  if (path.dirname(config.storageRoot) === cacheDir) {
    const sessions = sessionsFolder(config.storageRoot);
    prepareFolders({ ...config, repoRoot, storageRoot });
    events.release("session");
    if (fs.existsSync(sessions)) fs.cpSync(sessions, sessionsFolder(storageRoot), { recursive: true });
    fs.rmSync(sessions, { recursive: true, force: true });
    config.storageRoot = storageRoot;
  }
  config.repoRoot = repoRoot;
  return true;
}
