import type { AgentSnapshot } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { daemon, onOnline } from "../../daemon/connection.js";
import { agents, loadStoredAgents, storedAgents } from "../../state/agents.js";
import { clearDraft, images, prompt } from "../../state/draft.js";
import { attempt, attemptOnce } from "../../state/failure.js";
import { labelOf } from "../../state/providers.js";
import { statusOfAgent } from "../../state/run-status.js";
import { PromptBox } from "../compose/prompt-box.js";
import { Select } from "../kit/controls.js";
import { StatusPill } from "../kit/status-pill.js";
import { StopButton } from "../kit/stop-button.js";
import { Screen } from "../shell/screen.js";
import { Activity } from "./activity.js";
import { PendingPermission } from "./permission.js";

/** A conversation that is not part of a run. */
export function AgentScreen({ agentId }: { agentId: string }): VNode {
  useEffect(() => onOnline(loadStoredAgents), []);
  const live = agents.value.find(({ id }) => id === agentId);
  const known = live ?? storedAgents.value.find(({ id }) => id === agentId);
  const status = statusOfAgent(live);

  const title = (
    <>
      <StatusPill status={status} label="Agent status" />
      <h1 class="cut">{known?.title ?? labelOf(known?.provider ?? "Agent")}</h1>
    </>
  );
  const resume = known && (
    <button
      type="button"
      class="button"
      onClick={() => void attemptOnce(() => daemon().resumeAgent(known.persistence))}
    >
      Resume
    </button>
  );
  return (
    <Screen title={title} footer={live ? <Controls agent={live} /> : resume} followsEnd>
      {known && (
        <p class="muted">
          Works in <code>{known.cwd}</code>, with no sandbox of its own.
        </p>
      )}
      {known && <Activity agentId={agentId} cwd={known.cwd} />}
    </Screen>
  );
}

function Controls({ agent }: { agent: AgentSnapshot }): VNode {
  const { id, availableModes, currentModeId } = agent;
  const send = (): Promise<void> =>
    attemptOnce(async () => {
      await daemon().sendMessage(id, prompt.value, { images: images.value });
      clearDraft();
    });
  return (
    <>
      <PendingPermission agentId={id} />
      <PromptBox
        placeholder={`Message ${labelOf(agent.provider)}…`}
        canSend={/\S/.test(prompt.value)}
        onSend={send}
      >
        {agent.status === "running" && <StopButton stop={() => daemon().cancelAgent(id)} />}
        {availableModes.length > 0 && (
          <Select
            label="Mode"
            value={currentModeId ?? undefined}
            options={availableModes}
            onChange={(mode) => void attempt(() => daemon().setAgentMode(id, mode))}
          />
        )}
      </PromptBox>
    </>
  );
}
