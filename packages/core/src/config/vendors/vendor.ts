import type { ProviderEntry } from "@clicksmith/protocol";
import { words } from "../../util/text.js";

/** What a mode lets an agent do without asking, from strictest to loosest. */
export const Looseness = { readOnly: 0, asksFirst: 1, edits: 2, sandboxedCommands: 3, anything: 4 } as const;

/** All that ClickSmith knows about one vendor's CLI, as data. */
export interface Vendor {
  /** Its entry, which the project's config can override. `settingsNames` has those of every vendor. */
  provider(settingsNames: string[]): ProviderEntry;
  modes: Record<string, number>;
  /** The files and folders in a project that hold its settings. An edit of one always asks. */
  settingsNames: string[];
  /** `.gitignore` patterns for its instructions and settings. A sandbox gets copies of those that git ignores. */
  copiedFiles: string[];
  /** The settings that make it run a command as soon as it starts in that folder or below. */
  startupFiles: string[];
}

/**
 * `stateDirs` for a vendor's own folder. These programs lock and rename files at its top, as when they refresh a
 * login. So it is writable, except for what would instruct the user's next session or run in it.
 */
export function writableExcept(folder: string, readOnly: string, ...neverEmpty: string[]): string[] {
  // Scripts, such as a status line's, and the instructions and profiles that the main files refer to
  const names = words(`${readOnly} *.sh *.py *.js *.mjs *.cjs *.ts *.md *.toml`);
  return [
    `${folder}/`,
    ...names.map((name) => `!${folder}/${name}`),
    ...neverEmpty.map((name) => `!!${folder}/${name}`),
  ];
}
