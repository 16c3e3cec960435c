import { isOpen, isWorking, type Run } from "@clicksmith/protocol";
import { ListTree } from "lucide-preact";
import type { VNode } from "preact";
import { shownResult } from "../../state/preview.js";
import { labelOf } from "../../state/providers.js";
import { statusOfRun } from "../../state/run-status.js";
import { Activity } from "../agent/activity.js";
import { UserMessage } from "../agent/messages.js";
import { PendingPermission } from "../agent/permission.js";
import { Composer } from "../compose/composer.js";
import { MarkList } from "../compose/mark-list.js";
import { Changes } from "../diff/changes.js";
import { Disclosure } from "../kit/disclosure.js";
import { StatusPill } from "../kit/status-pill.js";
import { ChangeReport } from "../report/change-report.js";
import { Screen } from "../shell/screen.js";
import { Applied } from "./applied.js";
import { Conversation } from "./conversation.js";
import { Decision } from "./decision.js";
import { Problems } from "./problems.js";
import { Queue } from "./queue.js";
import { VariantList } from "./variant-list.js";
import { Warnings } from "./warnings.js";

export function RunScreen({ run }: { run: Run }): VNode {
  const status = statusOfRun(run);
  const works = isWorking(run.status);
  const title = (
    <>
      <StatusPill status={status} label="Run status" />
      <h1 class="cut">{labelOf(run.agentId) || run.imported?.name}</h1>
    </>
  );
  const footer = (
    <>
      {run.groupId && <VariantList run={run} groupId={run.groupId} />}
      {works && <PendingPermission agentId={run.conversationId} />}
      {(isOpen(run.status) || run.status === "applying") && <Decision run={run} />}
      {run.status === "applied" && <Applied run={run} />}
      <Queue run={run} />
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
  const { conversationId } = run;
  const result = shownResult(run);
  return (
    <>
      <Conversation run={run} result={result} />
      {result && run.agentId && (
        <Disclosure summary={[<ListTree />, "Activity"]}>
          <Activity agentId={conversationId} cwd={run.sandbox.path} />
        </Disclosure>
      )}
      <Warnings run={run} />
      {result && <Problems run={run} turn={result.turn} />}
      {result && result.files.length > 0 && isOpen(run.status) && run.isolation !== "inplace" && (
        <ChangeReport run={run} result={result} />
      )}
      {result && <Changes run={run} result={result} />}
    </>
  );
}
