// Every ref that ClickSmith writes in the user's repository.
import type { Git } from "./git.js";

const RUNS = "refs/clicksmith/runs";
const UNDO = "refs/clicksmith/undo";

export const BRANCH_PREFIX = "clicksmith";

export const branchOf = (runId: string): string => `${BRANCH_PREFIX}/${runId}`;
export const refOfBranch = (branch: string): string => `refs/heads/${branch}`;
export const branchRef = (runId: string): string => refOfBranch(branchOf(runId));

/** Keeps an open sandbox's base, which may be a snapshot that no branch holds. */
export const baseRef = (runId: string): string => `${RUNS}/${runId}/base`;

/** A blob that lists what git ignored when a run began in place. */
export const ignoredRef = (runId: string): string => `${RUNS}/${runId}/ignored`;

/** Its commit and that commit's parent are the working files after and before an apply. */
export const undoRef = (runId: string): string => `${UNDO}/${runId}`;

/** What the revert of a run in place overwrote. */
export const savedRef = (runId: string): string => `refs/clicksmith/saved/${runId}`;

/** A sandbox's files after its checks, for the `count`th time that they had changed meanwhile. */
export const setAsideRef = (runId: string, count: number): string => `${RUNS}/${runId}/set-aside/${count}`;

/** The refs that keep a turn's result through `git gc`. */
export function turnRefs(
  runId: string,
  turn: number,
  baseCommit: string,
  tree: string,
): Record<string, string> {
  return { [`${RUNS}/${runId}/${turn}/base`]: baseCommit, [`${RUNS}/${runId}/${turn}/tree`]: tree };
}

/** The refs that can expire with their run. `turn` is NaN for one that belongs to no turn. */
export async function listRunRefs(git: Git): Promise<{ ref: string; runId: string; turn: number }[]> {
  const refs = await git.line(["for-each-ref", "--format=%(refname)", RUNS, UNDO]);
  return refs.split("\n").map((ref) => {
    const [, , , runId = "", turn] = ref.split("/");
    return { ref, runId, turn: Number(turn) };
  });
}

/** Sets these refs, all or none, with no reflog. Null deletes one. */
export async function writeRefs(git: Git, refs: Record<string, string | null>): Promise<void> {
  const lines = Object.entries(refs).map(([ref, id]) => (id ? `update ${ref} ${id}\n` : `delete ${ref}\n`));
  await git.run(["update-ref", "--stdin"], {
    input: lines.join(""),
    config: { "core.logAllRefUpdates": "false" },
  });
}
