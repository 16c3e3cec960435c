import { History, MousePointerClick, Plus, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { host } from "../../browser/host.js";
import { closePanel, page, tellPage } from "../../browser/page-channel.js";
import { connection, project } from "../../daemon/connection.js";
import { togglePicking } from "../../page/keys.js";
import { waitsElsewhere } from "../../state/attention.js";
import { failure } from "../../state/failure.js";
import { navigate } from "../../state/navigate.js";
import { needsProjectConfirmed, projectName } from "../../state/project.js";
import { showsHistory, view } from "../../state/view.js";
import { IconButton } from "../kit/controls.js";
import { Notice } from "../kit/notice.js";
import { Callbacks } from "./callbacks.js";

const MAX_HEIGHT = 720;

interface Props {
  title: ComponentChildren;
  footer?: ComponentChildren;
  /** Keeps the end in sight as the content grows, until the user scrolls away. */
  followsEnd?: boolean;
  children: ComponentChildren;
}

/** A header and a footer that stay, and content that scrolls between them. */
export function Screen({ title, footer, followsEnd = false, children }: Props): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);

  useLayoutEffect(() => {
    const middle = scroller.current as HTMLElement;
    const parts = [
      middle.previousElementSibling,
      middle.firstElementChild,
      middle.nextElementSibling,
    ] as HTMLElement[];
    const observer = new ResizeObserver(() => {
      const height = parts.reduce((sum, part) => sum + part.getBoundingClientRect().height, 0);
      if (height > 0) tellPage({ type: "resize", height: Math.min(Math.ceil(height), MAX_HEIGHT) });
      if (followsEnd && isAtEnd.current) middle.scrollTop = middle.scrollHeight;
    });
    for (const part of parts) observer.observe(part);
    if (!followsEnd) middle.scrollTop = 0;
    return () => observer.disconnect();
  }, [followsEnd]);

  const onScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }): void => {
    isAtEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
  };

  return (
    <main class="screen">
      <div class="top">
        <div class="row title">{title}</div>
        {host.appOrigin && <Tools />}
      </div>
      <div class="middle" ref={scroller} onScroll={onScroll}>
        <div class="content stack">{children}</div>
      </div>
      <div class="bottom stack">
        <div role="status" class="connection">
          {connection.value === "offline" && (
            <Notice
              tone="waiting"
              message={`ClickSmith has stopped. ${restartAdvice()} Your marks and draft are kept.`}
            />
          )}
        </div>
        <Callbacks />
        {failure.value && <Notice {...failure.value} onDismiss={() => (failure.value = undefined)} />}
        {footer}
        {host.extension && project.value !== undefined && !needsProjectConfirmed() && (
          <small class="cut" title={project.value}>
            Changes go to the project <span class="strong">{projectName.value}</span>
          </small>
        )}
      </div>
    </main>
  );
}

/** A second `clicksmith dev` would fail while the first still runs the app. */
export function restartAdvice(): string {
  if (!host.appOrigin || host.extension) return "Run `clicksmith open` in the project.";
  return `If your app is still running, run \`clicksmith open ${host.appOrigin}\`. If not, run \`clicksmith dev\`.`;
}

function Tools(): VNode {
  const isPaired = connection.value !== "unpaired";
  return (
    <div class="row tools">
      {isPaired && (
        <>
          <IconButton
            icon={MousePointerClick}
            label="Pick an element"
            hint="Ctrl/⌘ Shift ."
            aria-pressed={page.value.picking}
            onClick={togglePicking}
          />
          {(view.value.kind !== "new" || showsHistory.value) && (
            <IconButton icon={Plus} label="New request" onClick={() => navigate({ kind: "new" })} />
          )}
          <IconButton
            icon={History}
            label="History"
            aria-pressed={showsHistory.value}
            data-calls={waitsElsewhere.value || undefined}
            onClick={() => (showsHistory.value = !showsHistory.value)}
          />
        </>
      )}
      <IconButton icon={X} label="Close" hint="Esc" onClick={closePanel} />
    </div>
  );
}
