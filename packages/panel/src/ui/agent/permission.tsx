import type { PermissionRequest, PermissionResponse } from "@clicksmith/protocol";
import { waitingUnder } from "@clicksmith/protocol/lite";
import { ShieldQuestion } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { daemon } from "../../daemon/connection.js";
import { agents } from "../../state/agents.js";
import { attemptOnce } from "../../state/failure.js";
import { labelOf } from "../../state/providers.js";
import { Select } from "../kit/controls.js";
import { Markdown } from "../kit/markdown.js";
import { visible } from "../kit/message.js";
import { Output } from "../kit/output.js";
import { Questions } from "./questions.js";

const ACTIONS: Partial<Record<PermissionRequest["kind"], string>> = {
  shell: "run a command",
  edit: "edit a file",
  read: "read a file",
  fetch: "use the network",
  plan: "follow this plan",
};

const SCOPES = [
  { id: "once", label: "This once" },
  { id: "agent", label: "For this agent" },
  { id: "project", label: "For this project" },
] as const;

/** The first unanswered request of an agent, or of one that it started. */
export function PendingPermission({ agentId }: { agentId: string }): VNode | null {
  const [waiting] = waitingUnder(agents.value, agentId);
  if (!waiting) return null;
  const { request } = waiting;
  const respond = (response: PermissionResponse): void =>
    void attemptOnce(() => daemon().respondToPermission(waiting.agentId, request.id, response));
  const child = agents.value.find(({ id }) => id === waiting.agentId && id !== agentId);
  const asker = child && (
    <p class="muted cut">From “{visible(child.title ?? "Untitled")}”, an agent that this one started</p>
  );
  return request.questions?.length ? (
    <Questions
      key={request.id}
      requestId={request.id}
      asker={asker}
      questions={request.questions}
      respond={respond}
    />
  ) : (
    <Permission key={request.id} asker={asker} request={request} respond={respond} />
  );
}

function Permission({
  asker,
  request,
  respond,
}: {
  asker: ComponentChildren;
  request: PermissionRequest;
  respond: (response: PermissionResponse) => void;
}): VNode {
  const { provider, kind, name, title, input = {} } = request;
  const [scope, setScope] = useState<(typeof SCOPES)[number]["id"]>("once");
  // The command or plan comes first. The rest of the input is shown too, because Allow covers all of it.
  const main = kind === "plan" ? "plan" : "command";
  const { [main]: subject, ...rest } = input;
  // If the title only repeats the command, show the agent's description instead.
  const about = title === subject ? rest.description : title;
  const caption = typeof about === "string" ? about.slice(0, 300) : undefined;
  const others = Object.fromEntries(
    Object.entries(rest).filter(([field, value]) => field !== "description" || value !== caption),
  );
  return (
    <section class="card stack ask" aria-label="Permission">
      <p class="row strong">
        <ShieldQuestion />
        {labelOf(provider)} wants to {ACTIONS[kind] ?? `use ${name}`}
      </p>
      {asker}
      {caption && <p class="muted">{visible(caption)}</p>}
      {kind === "plan" && typeof subject === "string" ? (
        <Markdown text={subject} />
      ) : (
        subject !== undefined && <Output value={subject} />
      )}
      {Object.keys(others).length > 0 && <Output value={others} />}
      <div class="row">
        <div class="row grow">
          <Select label="Allow for" value={scope} options={[...SCOPES]} onChange={setScope} />
        </div>
        <button type="button" class="button" onClick={() => respond({ behavior: "deny" })}>
          Deny
        </button>
        <button type="button" class="button primary" onClick={() => respond({ behavior: "allow", scope })}>
          Allow
        </button>
      </div>
    </section>
  );
}
