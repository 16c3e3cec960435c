import { isOpen, isWorking, type Run } from "@clicksmith/protocol";
import { ListTree } from "lucide-preact";
import type { VNode } from "preact";
import { daemon } from "../../daemon/connection.js";
import { shownResult } from "../../state/preview.js";
import { labelOf } from "../../state/providers.js";
import { statusOfRun } from "../../state/run-status.js";
import { Activity } from "../agent/activity.js";
import { AgentMessage, UserMessage } from "../agent/messages.js";
import { PendingPermission } from "../agent/permission.js";
import { Working } from "../agent/working.js";
import { Composer } from "../compose/composer.js";
import { MarkList } from "../compose/mark-list.js";
import { Changes } from "../diff/changes.js";
import { Disclosure } from "../kit/disclosure.js";
import { useLoaded } from "../kit/loaded.js";
import { StatusPill } from "../kit/status-pill.js";
import { Screen } from "../shell/screen.js";
import { Applied, Decision } from "./decision.js";
import { Problems } from "./problems.js";
import { Warnings } from "./warnings.js";

export function RunScreen({ run }: { run: Run }): VNode {
  const status = statusOfRun(run);
  const works = isWorking(run.status);
  const title = (
    <>
      <StatusPill status={status} label="Run status" />
      <h1 class="cut">{labelOf(run.agentId)}</h1>
    </>
  );
  const footer = (
    <>
      {works && <PendingPermission agentId={run.conversationId} />}
      {works && <Working status={status} stop={() => daemon().cancel(run.runId)} />}
      {(isOpen(run.status) || run.status === "applying") && <Decision run={run} />}
      {run.status === "applied" && <Applied run={run} />}
      <div class="next">
        <MarkList />
      </div>
      <Composer />
    </>
  );
  return (
    <Screen title={title} footer={footer} followsEnd={works}>
      {works ? (
        <Activity
          agentId={run.conversationId}
          cwd={run.sandbox.path}
          ifEmpty={<UserMessage text={run.prompt} />}
        />
      ) : (
        <Result run={run} />
      )}
    </Screen>
  );
}

function Result({ run }: { run: Run }): VNode {
  const { runId, turn, conversationId } = run;
  const result = shownResult(run);
  const plan = useLoaded(`${runId} ${turn}`, () => daemon().getPlan(runId));
  return (
    <>
      <UserMessage text={run.prompt} />
      {result && result.turn > 1 && <UserMessage text={result.prompt} />}
      {result && (
        <Disclosure summary={[<ListTree />, "Activity"]}>
          <Activity agentId={conversationId} cwd={run.sandbox.path} />
        </Disclosure>
      )}
      <Warnings run={run} />
      {plan?.trim() && (
        <section aria-label="Plan">
          <AgentMessage text={plan} />
        </section>
      )}
      {result && <Problems run={run} turn={result.turn} />}
      {result && <Changes runId={runId} result={result} />}
    </>
  );
}
