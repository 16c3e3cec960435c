import { hasCode, type Run } from "@clicksmith/protocol";
import { computed, signal } from "@preact/signals";
import { daemon, onEvent, onOnline } from "../daemon/connection.js";
import { oneAtATime } from "./one-at-a-time.js";
import { show, view } from "./view.js";

const PAGE = 25;

export const runsById = signal<ReadonlyMap<string, Run>>(new Map());
/** Set while the daemon has older runs than these. */
export const olderRuns = signal<string>();

export const runs = computed(() =>
  [...runsById.value.values()].sort((a, b) => b.createdAt.localeCompare(a.createdAt)),
);
export const viewedRun = computed(() =>
  view.value.kind === "run" ? runsById.value.get(view.value.id) : undefined,
);

/** What to fetch next: runs and groups by id, and pages by cursor. One queue keeps the answers in order. */
const staleRuns = new Set<string>();
const stalePages = new Set<string | undefined>();
const staleGroups = new Set<string>();

const load = oneAtATime(async () => {
  for (const cursor of stalePages) {
    stalePages.delete(cursor);
    const page = await daemon().listRuns({ limit: PAGE, cursor });
    keep(page.runs);
    olderRuns.value = page.nextCursor;
  }
  for (const groupId of staleGroups) {
    staleGroups.delete(groupId);
    keep((await daemon().listRuns({ groupId })).runs);
  }
  for (const runId of staleRuns) {
    staleRuns.delete(runId);
    await daemon()
      .getRun(runId)
      .then(
        (run) => keep([run]),
        (error: unknown) => forget(runId, error),
      );
  }
});

export function loadRun(runId: string): Promise<void> {
  staleRuns.add(runId);
  return load();
}

/** A page of runs may end among the variants of one request. */
export function loadGroup(groupId: string): Promise<void> {
  staleGroups.add(groupId);
  return load();
}

export function loadRuns(cursor?: string): Promise<void> {
  stalePages.add(cursor);
  return load();
}

function keep(loaded: Run[]): void {
  runsById.value = new Map([...runsById.value, ...loaded.map((run) => [run.runId, run] as const)]);
}

function forget(runId: string, error: unknown): void {
  if (hasCode(error, "RUN_NOT_FOUND") && view.value.kind === "run" && view.value.id === runId)
    show({ kind: "new" });
  throw error;
}

onOnline(() => (view.value.kind === "run" ? Promise.all([loadRun(view.value.id), loadRuns()]) : loadRuns()));
onEvent((event) => {
  if ("runId" in event && event.type !== "agent-log") void loadRun(event.runId);
});
