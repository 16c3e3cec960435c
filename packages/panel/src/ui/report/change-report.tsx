import { changedRoutes, DIRECT, type Report, type Run, type TurnResult } from "@clicksmith/protocol";
import { CircleAlert, LoaderCircle, RefreshCw, SquareDashed } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { host } from "../../browser/host.js";
import { changeReport, loadReport } from "../../state/change-report.js";
import { headless, loadHeadless } from "../../state/headless.js";
import { previewOptions } from "../../state/kept.js";
import { showsOutlines, toggleOutlines } from "../../state/outlines.js";
import { pendingSide } from "../../state/preview.js";
import { IconButton } from "../kit/controls.js";
import { Disclosure } from "../kit/disclosure.js";
import { visible } from "../kit/message.js";
import { RouteChanges } from "./route-changes.js";
import { ShareLogin } from "./share-login.js";

/** The user may be about to nudge again, or to flip to another variant. */
const DELAY_MS = 1500;

/** What an open run's result changes, on every page that could be checked. */
export function ChangeReport({ run, result }: { run: Run; result: TurnResult }): VNode | null {
  const { runId, needsConsent } = run;
  const { hasLogin } = headless.value ?? {};
  const isAvailable = headless.value?.isAvailable && run.imported?.isAllowed !== false;
  const key = JSON.stringify([runId, previewOptions(runId, result.turn), hasLogin]);
  // The preview has the machine first.
  const isWaiting = !isAvailable || pendingSide.value !== undefined;
  useEffect(() => void loadHeadless(), [runId]);
  useEffect(() => {
    const known = changeReport.value;
    if (isWaiting || (known?.key === key && (!known.problem || needsConsent))) return undefined;
    const timer = setTimeout(() => void loadReport(key, runId, result.turn), DELAY_MS);
    return () => clearTimeout(timer);
  }, [key, isWaiting, needsConsent === undefined]);
  useEffect(() => () => (changeReport.value = undefined), [key]);
  if (!isAvailable) return null;

  const { report, problem } = changeReport.value?.key === key ? changeReport.value : {};
  return (
    <section class="stack report" aria-label="Change report">
      <div class="row tools">
        <p class={report ? "strong grow" : "muted grow row"} role="status">
          {!report && !problem && <LoaderCircle data-status="running" />}
          {report?.summary ?? problem ?? "Checking the app's pages…"}
        </p>
        {report && host.appOrigin && (
          <IconButton
            icon={SquareDashed}
            label="Outline what changed"
            hint="Ctrl or ⌘ + Shift + ;"
            aria-pressed={showsOutlines.value}
            onClick={toggleOutlines}
          />
        )}
        {(report || problem) && (
          <IconButton
            icon={RefreshCw}
            label="Check again"
            onClick={() => void loadReport(key, runId, result.turn, true)}
          />
        )}
      </div>
      {report && <Pages run={run} report={report} />}
    </section>
  );
}

function Pages({ run, report: { pages, unchecked } }: { run: Run; report: Report }): VNode {
  const changed = changedRoutes(pages);
  const same = [...new Set(pages.map(({ route }) => route))].filter(
    (route) => !changed.some((each) => each.route === route),
  );
  return (
    <ul class="card">
      {changed.map((page) => {
        const { route, changes, errors } = page;
        const summary = (
          <>
            <span class="mono cut grow">{visible(route)}</span>
            {errors.length > 0 && (
              <CircleAlert role="img" aria-label="Has new problems" data-status="failed" />
            )}
            <small>{changes.length === 1 ? "1 change" : `${changes.length} changes`}</small>
          </>
        );
        return (
          <li key={route}>
            <Disclosure summary={summary} opens={page === changed.find((each) => each.errors.length > 0)}>
              <RouteChanges run={run} page={page} canSend={run.agentId !== DIRECT} />
            </Disclosure>
          </li>
        );
      })}
      <li>
        <Disclosure
          summary={
            <small class="grow">
              {same.length > 0 ? `${same.length} unchanged` : "No other pages"}
              {unchecked.length > 0 && `, ${unchecked.length} not checked`}
            </small>
          }
        >
          <div class="stack other-pages">
            {same.length > 0 && <p class="mono muted">{visible(same.join("  "))}</p>}
            {unchecked.map(({ route, reason }) => (
              <p>
                <span class="mono">{visible(route)}</span> <small>{visible(reason)}</small>
              </p>
            ))}
            {host.appOrigin && <ShareLogin />}
          </div>
        </Disclosure>
      </li>
    </ul>
  );
}
