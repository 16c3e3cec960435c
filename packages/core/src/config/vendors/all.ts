import { STATE_FOLDER } from "@clicksmith/discovery";
import type { ProviderEntry } from "@clicksmith/protocol";
import { claude } from "./claude.js";
import { codex } from "./codex.js";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode.js";

/** In the order in which they become the default provider. */
const VENDORS = [claude, codex, gemini, opencode];

/** An agent that could edit one of these without asking could widen its own permissions. */
export const SETTINGS_NAMES: string[] = [
  ".git",
  STATE_FOLDER,
  ...VENDORS.flatMap((each) => each.settingsNames),
];

export const BUILT_IN_PROVIDERS: ProviderEntry[] = VENDORS.map((each) => each.provider(SETTINGS_NAMES));
export const COPIED_FILES: string[] = VENDORS.flatMap((each) => each.copiedFiles);
export const STARTUP_FILES: string[] = VENDORS.flatMap((each) => each.startupFiles);

const MODES = new Map(VENDORS.flatMap((each) => Object.entries(each.modes)));

/** Undefined for a mode that no vendor's data names. */
export function loosenessOf(modeId = ""): number | undefined {
  return MODES.get(modeId);
}
