import { ClickSmithError, type SubscribeFrame } from "@clicksmith/protocol";
import type { Agents } from "../agents/agents.js";
import type { SessionStore } from "../marks/session-store.js";
import { type RunStore, sessionsOf } from "../runs/run-store.js";
import { noSuchRun } from "../runs/transitions.js";
import type { EventBus } from "../storage/event-bus.js";
import type { EventLog } from "../storage/event-log.js";
import type { LogKind } from "../storage/layout.js";

export interface Replay {
  log: EventLog;
  after: number;
}

interface LogOwners {
  events: EventBus;
  sessions: SessionStore;
  runs: RunStore;
  agents: Pick<Agents, "has" | "ids">;
}

type Topic = [LogKind, string];

/** The logs that a subscription asks for, each with the last event that its reader has seen. */
export function replaysFor(owners: LogOwners, frame: SubscribeFrame): Replay[] {
  const { events, runs } = owners;
  const { after = {}, all, since } = frame;
  const logOf = ([kind, id]: Topic): EventLog => (kind === "run" ? runs.logOf(id) : events.log(kind, id));
  const named = namedTopics(owners, frame).map((topic) => ({
    log: logOf(topic),
    after: after[topic[1]] ?? 0,
  }));
  if (!all) return named;

  const others = allTopics(owners).filter(([, id]) => !named.some(({ log }) => log.id === id));
  const caughtUp = others.flatMap((topic): Replay[] => {
    const seen = after[topic[1]];
    if (seen !== undefined) return [{ log: logOf(topic), after: seen }];
    if (since === undefined || !events.changedSince(...topic, since)) return [];
    return [{ log: logOf(topic), after: logOf(topic).seqBefore(since) }];
  });
  return [...named, ...caughtUp];
}

function namedTopics(
  { sessions, runs, agents }: LogOwners,
  { sessionId, runId, agentId, all }: SubscribeFrame,
): Topic[] {
  const topics: Topic[] = [];
  if (sessionId !== undefined) {
    const own = runs
      .entries()
      .filter((run) => sessionsOf(run).includes(sessionId))
      .reverse();
    topics.push(["session", sessions.get(sessionId).id], ...own.map((run): Topic => ["run", run.runId]));
  }
  if (runId !== undefined && !topics.some(([, id]) => id === runId)) {
    if (!runs.entry(runId)) throw noSuchRun(runId);
    topics.push(["run", runId]);
  }
  if (agentId !== undefined) {
    // A run names its agent before that agent's first turn.
    if (!agents.has(agentId) && !runs.some((run) => run.conversationId === agentId)) {
      throw new ClickSmithError(
        "AGENT_NOT_FOUND",
        `There is no agent ${agentId}. \`clicksmith agent ls\` lists them.`,
      );
    }
    topics.push(["agent", agentId]);
  }
  if (topics.length > 0 || all) return topics;
  throw new ClickSmithError(
    "BAD_REQUEST",
    "A subscription needs a runId, a sessionId, an agentId or all:true.",
  );
}

function allTopics({ sessions, runs, agents }: LogOwners): Topic[] {
  return [
    ...sessions
      .entries()
      .reverse()
      .map(({ id }): Topic => ["session", id]),
    ...runs
      .entries()
      .reverse()
      .map(({ runId }): Topic => ["run", runId]),
    ...[...agents.ids()].map((id): Topic => ["agent", id]),
  ];
}
