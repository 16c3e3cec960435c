import type { Run } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { onOnline } from "../../daemon/connection.js";
import { agents, loadStoredAgents, storedAgents } from "../../state/agents.js";
import { navigate } from "../../state/navigate.js";
import { labelOf } from "../../state/providers.js";
import { type StatusLabel, statusOfAgent, statusOfRun } from "../../state/run-status.js";
import { loadRuns, olderRuns, runs } from "../../state/runs.js";
import { view } from "../../state/view.js";
import { usePaged } from "../kit/paged.js";
import { Branches } from "./branches.js";
import { Time } from "./time.js";

interface Entry {
  kind: "run" | "agent";
  id: string;
  title: string;
  provider: string;
  variant?: string;
  status: StatusLabel;
  time: string;
}

export function HistoryList(): VNode {
  useEffect(() => onOnline(loadStoredAgents), []);
  const [conversations, more] = usePaged(agentEntries(), 25);
  return (
    <>
      <Branches />
      <RunList title="Runs" runs={runs.value} />
      {runs.value.length === 0 && <p class="muted">Each request that you send will be listed here.</p>}
      {olderRuns.value && (
        <button type="button" class="more" onClick={() => void loadRuns(olderRuns.value)}>
          Show older runs
        </button>
      )}
      <Entries title="Agents" entries={conversations} />
      {more}
    </>
  );
}

export function RunList({ title, runs }: { title: string; runs: Run[] }): VNode {
  const entries = runs.map((run): Entry => {
    return {
      kind: "run",
      id: run.runId,
      title: run.prompt,
      provider: run.agentId,
      variant: run.label,
      status: statusOfRun(run),
      time: run.updatedAt,
    };
  });
  return <Entries title={title} entries={entries} />;
}

/** The agents that are not part of a run. */
function agentEntries(): Entry[] {
  const live = new Map(agents.value.map((agent) => [agent.id, agent]));
  const closed = storedAgents.value
    .filter(({ id }) => !live.has(id))
    .map((agent) => ({ ...agent, updatedAt: agent.lastActivityAt }));
  return [...agents.value.filter(({ runId }) => !runId), ...closed].map(
    ({ id, title, provider, updatedAt }): Entry => ({
      kind: "agent",
      id,
      title: title ?? "Untitled",
      provider,
      status: statusOfAgent(live.get(id)),
      time: updatedAt,
    }),
  );
}

function Entries({ title, entries }: { title: string; entries: Entry[] }): VNode | null {
  if (entries.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul class="entries" aria-label={title}>
        {entries.map(({ kind, id, ...entry }) => (
          <li key={id}>
            <button
              type="button"
              data-tone={entry.status.tone}
              aria-current={"id" in view.value && view.value.id === id}
              onClick={() => navigate({ kind, id })}
            >
              <i class="dot" />
              <span class="cut">{entry.title.slice(0, 200)}</span>
              <Time time={entry.time} />
              <small class="cut">
                {[...new Set([entry.status.label, labelOf(entry.provider), entry.variant])]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
