import { App, hasCode, LIMITS, NewElement, type Output, parse } from "@clicksmith/protocol";
import { effect, untracked } from "@preact/signals";
import * as z from "zod";
import { host } from "../browser/host.js";
import { tellPage } from "../browser/page-channel.js";
import { connection, daemon } from "../daemon/connection.js";
import { isConnectionError } from "../daemon/errors.js";
import { focusRequests } from "../state/draft.js";
import { reportFailure } from "../state/failure.js";
import { changeMark, loadMarks, openMark, session } from "../state/marks.js";
import { beginNextNote, countArrival } from "../state/notes.js";
import { oneAtATime } from "../state/one-at-a-time.js";
import { preview } from "../state/preview.js";
import { needsProjectConfirmed } from "../state/project.js";
import { continuedRun } from "../state/recipient.js";
import { tune } from "../state/tune/enter.js";
import { tunedMark } from "../state/tune/tuned.js";
import { describing, type MarkOffer, pendingMarks } from "../state/unsaved-marks.js";
import { show, view } from "../state/view.js";

export const OfferedMark = z.object({
  app: App.refine(({ url }) => `${url}/`.startsWith(`${host.appOrigin}/`), "Expected this app's address"),
  // A note is an order to the agent, so the page may not write one.
  element: NewElement.omit({ note: true }),
});
const Offer = OfferedMark.extend({ offer: z.string() });

/** The picker says at the click that a mark is coming, so that the user's next keys already go to the prompt. */
export function expectMarks(count: number, clickedAt?: number): void {
  if (count > describing.value) {
    showWhereMarksGo();
    beginNextNote(clickedAt);
  }
  describing.value = count;
}

export function queueMark(offered: { offer: string }): void {
  if (describing.value === 0) beginNextNote();
  try {
    if (pendingMarks.value.length >= LIMITS.marksPerSession)
      throw new Error(`${LIMITS.marksPerSession} marks are waiting already.`);
    pendingMarks.value = [...pendingMarks.value, parse(Offer, offered)];
  } catch (error) {
    refuse(offered.offer, error);
  }
}

export function dropPendingMarks(): void {
  for (const { offer } of pendingMarks.value) tellPage({ type: "mark-refused", offer });
  pendingMarks.value = [];
}

const deliver = oneAtATime(async () => {
  for (let next = pendingMarks.value[0]; next; next = pendingMarks.value[0]) {
    try {
      const { sessionId, element } = await capture(next);
      tellPage({ type: "mark-taken", offer: next.offer, id: element.id });
      await changeMark(sessionId, element.id, element);
      countArrival(element);
      if (tunedMark.value) void tune(element.id, { isNew: true });
      showWhereMarksGo();
    } catch (error) {
      if (isConnectionError(error)) return;
      refuse(next.offer, error);
      countArrival();
    }
    pendingMarks.value = pendingMarks.value.slice(1);
  }
});

async function capture({ app, element }: MarkOffer): Promise<Output<"capture">> {
  if (loadMarks.isRunning) await loadMarks();
  const take = (sessionId?: string): Promise<Output<"capture">> =>
    daemon().capture({ sessionId, app, element, afterId: continuedRun.value?.lastMarkId });
  try {
    return await take(session.value?.id);
  } catch (error) {
    if (!hasCode(error, "SESSION_SUBMITTED", "SESSION_NOT_FOUND")) throw error;
    session.value = undefined;
    return take();
  }
}

/** A mark made during a preview names the sandbox's source, so it is for that run's agent. */
function showWhereMarksGo(): void {
  if (preview.value) show({ kind: "run", id: preview.value.runId });
  else show(continuedRun.value ? view.value : { kind: "new" });
  openMark.value = undefined;
  focusRequests.value++;
}

function refuse(offer: string, error: unknown): void {
  tellPage({ type: "mark-refused", offer });
  reportFailure(error);
}

effect(() => {
  if (connection.value === "online" && pendingMarks.value.length > 0 && !needsProjectConfirmed())
    untracked(() => void deliver());
});
