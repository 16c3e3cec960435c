/** Stable ids for the ways out of a refusal, so that no UI has to read its sentence. */
export const REMEDY_IDS = [
  "follow-up",
  "files-only",
  "skip-hooks",
  "trust-hooks",
  "consent",
  "to-current-branch",
  "include-uncommitted",
  "retry",
] as const;
export type RemedyId = (typeof REMEDY_IDS)[number];

const BY_CODE: Record<string, RemedyId[] | undefined> = {
  DIRTY_TREE: ["include-uncommitted"],
  CONFLICT: ["follow-up"],
  HOOK_FAILED: ["follow-up", "skip-hooks"],
  HOOKS_CHANGED: ["skip-hooks", "trust-hooks"],
  NEEDS_CONSENT: ["consent"],
  BRANCH_CHANGED: ["to-current-branch"],
  INDEX_LOCKED: ["retry"],
  MERGE_IN_PROGRESS: ["retry"],
  FILE_IN_THE_WAY: ["retry"],
};

/** The usual remedies of an error code. A refusal whose cause needs others names them itself. */
export function remediesOfCode(code: string): RemedyId[] | undefined {
  return BY_CODE[code];
}
