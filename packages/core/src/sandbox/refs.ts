import type { Version } from "./types.js";

export const branchOf = (runId: string): string => `clicksmith/${runId}`;
export const branchRef = (runId: string): string => `refs/heads/${branchOf(runId)}`;

/** Keeps an open sandbox's base, which may be a snapshot that no branch holds. */
export const baseRef = (runId: string): string => `refs/clicksmith/runs/${runId}/base`;

/** A blob that lists what git ignored when a run began in place. */
export const ignoredRef = (runId: string): string => `refs/clicksmith/runs/${runId}/ignored`;

/** Keep a turn's result through `git gc`, until `RefExpiry` lets it go. */
export function turnRefs(runId: string, turn: number, { baseCommit, tree }: Version): Record<string, string> {
  const prefix = `refs/clicksmith/runs/${runId}/${turn}`;
  return { [`${prefix}/base`]: baseCommit, [`${prefix}/tree`]: tree };
}
