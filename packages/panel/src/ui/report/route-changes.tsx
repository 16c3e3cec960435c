import { describeFault, type Fault, type RouteReport, type Run, withPlace } from "@clicksmith/protocol";
import { CircleAlert, MessageSquareReply } from "lucide-preact";
import type { VNode } from "preact";
import { host } from "../../browser/host.js";
import { busy } from "../../state/failure.js";
import { goToChange } from "../../state/outlines.js";
import { sendBack } from "../../state/request.js";
import { IconButton } from "../kit/controls.js";
import { Disclosure } from "../kit/disclosure.js";
import { visible } from "../kit/message.js";
import { Place } from "../kit/place.js";
import { Crop } from "./picture.js";

type Change = RouteReport["changes"][number];

interface Props {
  run: Run;
  page: RouteReport;
  /** Whether the run has an agent to send things to. */
  canSend: boolean;
}

/** What has changed on one route, and what is newly wrong there. */
export function RouteChanges({ run, page, canSend }: Props): VNode {
  const { route, changes, errors, oldErrors } = page;
  const sendButton = (request: string, text: string): VNode | false =>
    canSend && (
      <IconButton
        icon={MessageSquareReply}
        label="Send to agent"
        hint={request}
        disabled={busy.value}
        onClick={() => void sendBack(run, request, [{ title: `On ${route.slice(0, 150)}`, text }])}
      />
    );
  return (
    <ul class="route-changes">
      {errors.map((fault) => (
        <li class="row" data-tone="failed">
          <CircleAlert role="img" aria-label="New problem" />
          <FaultText fault={fault} />
          {sendButton("Your change caused the quoted problem. Fix it.", describeFault(fault))}
        </li>
      ))}
      {changes.map((change) => (
        <li class="stack">
          <Pictures run={run} route={route} change={change} />
          <div class="row">
            <div class="grow">
              <p>
                {visible(change.summary)}
                {change.widths.length < page.widths.length &&
                  !change.summary.includes(` at ${change.widths[0]} px`) && (
                    <small> at {change.widths.join(" and ")} px</small>
                  )}
              </p>
              {change.target && <Place {...change.target} />}
              {change.target?.guess && <small> (a guess)</small>}
            </div>
            {sendButton(
              "The quoted side effect was not meant. Undo it, and keep the rest of your change.",
              withPlace(change.summary, change.target),
            )}
          </div>
        </li>
      ))}
      {oldErrors.length > 0 && (
        <li>
          <Disclosure summary={<small class="grow">{oldErrors.length} more that Before has too</small>}>
            <ul class="stack">
              {oldErrors.map((fault) => (
                <li class="row">
                  <FaultText fault={fault} />
                  {sendButton("Fix the quoted problem.", describeFault(fault))}
                </li>
              ))}
            </ul>
          </Disclosure>
        </li>
      )}
    </ul>
  );
}

function FaultText({ fault: { message, target } }: { fault: Fault }): VNode {
  return (
    <div class="grow">
      <p class="fault">{visible(message)}</p>
      {target && <Place {...target} />}
    </div>
  );
}

function Pictures({ run, route, change }: { run: Run; route: string; change: Change }): VNode | null {
  const { before, after, selectors, widths } = change;
  const parts = [
    ["Before", before],
    ["After", after],
  ] as const;
  if (!before && !after) return null;
  const largest = (side: "w" | "h"): number => Math.max(before?.box[side] ?? 0, after?.box[side] ?? 0);
  const size = { w: largest("w"), h: largest("h") };
  const crops = parts.map(
    ([label, part]) => part && <Crop label={label} part={part} pageWidth={widths[0] ?? 0} size={size} />,
  );
  if (!host.appOrigin) return <div class="crops">{crops}</div>;
  return (
    <button
      type="button"
      class="crops"
      title="Show it in the page"
      aria-label={`Show in the page: ${change.summary}`}
      onClick={() => void goToChange(run.runId, route, selectors)}
    >
      {crops}
    </button>
  );
}
