import path from "node:path";

export type LogKind = "session" | "run" | "agent";

export interface StateRoots {
  storageRoot: string;
  userStateDir: string;
}

export interface RunFiles {
  folder: string;
  run: string;
  bundle: string;
  plan: string;
  diff: string;
  log: string;
  events: string;
}

export const RUN_FILE = "run.json";

export const configFile = (storageRoot: string): string => path.join(storageRoot, "agents.config.json");
export const sessionsFolder = (storageRoot: string): string => path.join(storageRoot, "sessions");
export const runsFolder = (storageRoot: string): string => path.join(storageRoot, "runs");
export const agentsFolder = (userStateDir: string): string => path.join(userStateDir, "agents");

export function sessionFile(storageRoot: string, sessionId: string): string {
  return path.join(sessionsFolder(storageRoot), `${sessionId}.json`);
}

export function runFiles(storageRoot: string, runId: string): RunFiles {
  const folder = path.join(runsFolder(storageRoot), runId);
  const file = (name: string): string => folder + path.sep + name;
  return {
    folder,
    run: file(RUN_FILE),
    bundle: file("bundle.json"),
    plan: file("plan.md"),
    diff: file("diff.patch"),
    log: file("agent.log"),
    events: file("events.jsonl"),
  };
}

export function logFile({ storageRoot, userStateDir }: StateRoots, kind: LogKind, id: string): string {
  if (kind === "session") return path.join(sessionsFolder(storageRoot), `${id}.events.jsonl`);
  if (kind === "run") return runFiles(storageRoot, id).events;
  return path.join(agentsFolder(userStateDir), id, "events.jsonl");
}
