import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { host } from "../browser/host.js";
import { connection, project } from "../daemon/connection.js";
import { dropPendingMarks } from "../page/pending-marks.js";
import { navigate } from "../state/navigate.js";
import { confirmProject, needsProjectConfirmed, projectName } from "../state/project.js";
import { viewedRun } from "../state/runs.js";
import { tunedMark } from "../state/tune/tuned.js";
import { showsSideBySide } from "../state/variants.js";
import { showsHistory, view } from "../state/view.js";
import { AgentScreen } from "./agent/agent-screen.js";
import { NewRequest } from "./compose/new-request.js";
import { BarHandle } from "./kit/bar-handle.js";
import { IconButton } from "./kit/controls.js";
import { Logo, Splash } from "./kit/splash.js";
import { RunScreen } from "./run/run-screen.js";
import { SideBySide } from "./run/side-by-side.js";
import { HistoryList } from "./shell/history.js";
import { restartAdvice, Screen } from "./shell/screen.js";
import { TuneScreen } from "./tune/tune-screen.js";

export function App(): VNode {
  const isUsable =
    project.value !== undefined && connection.value !== "unpaired" && connection.value !== "outdated";
  if (!isUsable) return <Unconnected />;
  if (needsProjectConfirmed()) return <ConfirmProject />;
  if (host.appOrigin) {
    if (!showsHistory.value) {
      const mark = tunedMark.value;
      return (
        <>
          {mark ? <TuneScreen key={mark.id} mark={mark} /> : <Viewed />}
          <BarHandle />
        </>
      );
    }
    return (
      <Screen title={<h1>History</h1>}>
        <HistoryList />
      </Screen>
    );
  }
  return (
    <div class="dashboard">
      <nav aria-label="History">
        <div class="top">
          <div class="row title">
            <Logo />
            <span class="strong">ClickSmith</span>
            <span class="muted cut" title={project.value}>
              {projectName.value}
            </span>
          </div>
          <IconButton icon={Plus} label="New request" onClick={() => navigate({ kind: "new" })} />
        </div>
        <div class="middle content stack">
          <HistoryList />
        </div>
      </nav>
      <Viewed />
    </div>
  );
}

function Viewed(): VNode {
  const shown = view.value;
  if (shown.kind === "new") return <NewRequest />;
  if (shown.kind === "agent") return <AgentScreen key={shown.id} agentId={shown.id} />;
  if (viewedRun.value && showsSideBySide.value) return <SideBySide run={viewedRun.value} />;
  if (viewedRun.value) return <RunScreen key={shown.id} run={viewedRun.value} />;
  return (
    <Screen title={<h1>Run</h1>}>
      <p class="muted">Loading…</p>
    </Screen>
  );
}

function ConfirmProject(): VNode {
  const pairAnother = (): void => {
    dropPendingMarks();
    host.pair?.();
  };
  return (
    <Screen title={<span class="strong">ClickSmith</span>}>
      <Splash
        title={`Is this page part of ${projectName.value}?`}
        text={`ClickSmith is paired with \`${project.value}\`. What you apply changes that project.`}
      >
        <div class="row">
          <button type="button" class="button" onClick={pairAnother}>
            Pair another project
          </button>
          <button type="button" class="button primary" onClick={confirmProject}>
            Yes
          </button>
        </div>
      </Splash>
    </Screen>
  );
}

function Unconnected(): VNode {
  const state = connection.value;
  return (
    <Screen title={<span class="strong">ClickSmith</span>}>
      {state === "unpaired" && (
        <Splash
          title="Connect this browser"
          text={
            host.pair
              ? "The panel needs this once. The page itself gets no access."
              : "Run `clicksmith open` in the project to pair it."
          }
        >
          {host.pair && (
            <button type="button" class="button primary" onClick={host.pair}>
              Connect
            </button>
          )}
        </Splash>
      )}
      {state === "outdated" && (
        <Splash
          title="The daemon is another version"
          text="Update ClickSmith, run `clicksmith stop`, start it again and reload this page."
        />
      )}
      {state === "offline" && <Splash title="Waiting for the daemon" text={restartAdvice()} />}
    </Screen>
  );
}
