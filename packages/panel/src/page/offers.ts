import { App, LIMITS, NewElement, type Output, parse } from "@clicksmith/protocol";
import { effect, untracked } from "@preact/signals";
import * as z from "zod";
import { connection, daemon } from "../daemon/connection.js";
import { hasCode, isConnectionError } from "../daemon/errors.js";
import { oneAtATime } from "../daemon/one-at-a-time.js";
import { host } from "../host.js";
import { focusRequests } from "../state/draft.js";
import { reportFailure } from "../state/failure.js";
import { changeMark, loadMarks, openMark, session } from "../state/marks.js";
import { preview } from "../state/preview.js";
import { continuedRun } from "../state/request.js";
import { storedList } from "../state/stored.js";
import { show, view } from "../state/view.js";
import { tellPage } from "./channel.js";

const Offer = z.object({
  offer: z.string(),
  app: App.refine(({ url }) => `${url}/`.startsWith(`${host.appOrigin}/`), "Expected this app's address"),
  element: NewElement,
});
type Offer = z.infer<typeof Offer>;

/** Marks that the daemon does not have yet. They wait here while it is away, over a reload too. */
export const offers = storedList<Offer>("offers");

export function takeOffer(offered: { offer: string }): void {
  try {
    if (offers.value.length >= LIMITS.marksPerSession)
      throw new Error(`${LIMITS.marksPerSession} marks are waiting already.`);
    offers.value = [...offers.value, parse(Offer, offered)];
  } catch (error) {
    refuse(offered.offer, error);
  }
}

const deliver = oneAtATime(async () => {
  for (let next = offers.value[0]; next; next = offers.value[0]) {
    try {
      const { sessionId, element } = await capture(next);
      tellPage({ type: "mark-taken", offer: next.offer, id: element.id });
      await changeMark(sessionId, element.id, element);
      showWhereMarksGo();
    } catch (error) {
      if (isConnectionError(error)) return;
      refuse(next.offer, error);
    }
    offers.value = offers.value.slice(1);
  }
});

async function capture({ app, element }: Offer): Promise<Output<"capture">> {
  if (loadMarks.isRunning) await loadMarks();
  try {
    return await daemon().capture({ sessionId: session.value?.id, app, element });
  } catch (error) {
    if (!hasCode(error, "SESSION_SUBMITTED", "SESSION_NOT_FOUND")) throw error;
    session.value = undefined;
    return daemon().capture({ app, element });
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
  if (connection.value === "online" && offers.value.length > 0) untracked(() => void deliver());
});
