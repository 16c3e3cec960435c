import { DIRECT, isOpen, isWorking } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { host } from "../../browser/host.js";
import { page } from "../../browser/page-channel.js";
import { togglePicking } from "../../page/keys.js";
import { marks } from "../../state/marks.js";
import { providers } from "../../state/providers.js";
import { provider } from "../../state/recipient.js";
import { runs } from "../../state/runs.js";
import { Disclosure } from "../kit/disclosure.js";
import { Command } from "../kit/notice.js";
import { Logo } from "../kit/splash.js";
import { RunList } from "../shell/history.js";
import { Screen } from "../shell/screen.js";
import { Composer } from "./composer.js";
import { MarkList } from "./mark-list.js";
import { OwnSession } from "./own-session.js";

export function NewRequest(): VNode {
  const unfinished = runs.value.filter(({ status }) => isOpen(status) || isWorking(status));
  const title = (
    <>
      {host.appOrigin && <Logo />}
      <h1>New request</h1>
    </>
  );
  const { label, login } = provider.value ?? {};
  const footer = (
    <>
      <Composer />
      <OwnSession />
      {login && (
        <small class="cut" title={login}>
          {label} uses {login}
        </small>
      )}
    </>
  );
  return (
    <Screen title={title} footer={footer} followsEnd>
      {marks.value.length === 0 && <EmptyState />}
      {marks.value.length === 0 && host.appOrigin && (
        <RunList title="Not finished" runs={unfinished.slice(0, 3)} />
      )}
      <MarkList />
      <MissingAgents />
    </Screen>
  );
}

function EmptyState(): VNode {
  return (
    <div class="empty-state">
      <div class="sketch" aria-hidden="true">
        <span class="chip">#1</span>
      </div>
      <p class="strong">Point at what should change</p>
      <p class="muted">
        Hold <kbd>{navigator.userAgent.includes("Mac") ? "Option" : "Alt"}</kbd> and click anything in{" "}
        {host.appOrigin ? "the page" : "your app"}.
        <br />
        Your files change only when you apply.
      </p>
      {host.appOrigin && (
        <button type="button" class="button" onClick={togglePicking}>
          {page.value.picking ? "Stop picking" : "Start picking"}
        </button>
      )}
    </div>
  );
}

function MissingAgents(): VNode | null {
  const models = providers.value.filter(({ id }) => id !== DIRECT);
  if (models.length === 0 || models.some(({ installed }) => installed)) return null;
  return (
    <Disclosure summary={<span class="cut">Install an agent to ask in your own words</span>}>
      <div class="stack">
        {models.map(({ id, install }) => install && <Command key={id} text={install} />)}
      </div>
    </Disclosure>
  );
}
