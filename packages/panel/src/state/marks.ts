import type { Element as Mark, Session } from "@clicksmith/protocol";
import { computed, signal } from "@preact/signals";
import { host } from "../browser/host.js";
import { daemon, onEvent, onOnline } from "../daemon/connection.js";
import { dropEditsOf } from "./draft.js";
import { attempt, busy } from "./failure.js";
import { oneAtATime } from "./one-at-a-time.js";

/** The newest active session of this app. The dashboard shows any app's. */
export const session = signal<Session>();
export const marks = computed(() => session.value?.elements ?? []);
/** The mark whose details are open. */
export const openMark = signal<number>();

export const loadMarks = oneAtATime(async () => {
  const { sessions } = await daemon().listSessions({ status: "active", limit: host.appOrigin ? 20 : 1 });
  session.value = sessions.find(({ id }) => id === session.value?.id) ?? sessions.find(isOfThisApp);
});

/** Shows a change without fetching every mark's screenshot again, where it can. */
export async function changeMark(sessionId: string, id: number, mark?: Mark): Promise<void> {
  if (loadMarks.isRunning || !session.value) return loadMarks();
  if (session.value.id !== sessionId) return;
  const others = marks.value.filter((each) => each.id !== id);
  session.value = {
    ...session.value,
    elements: mark ? [...others, mark].sort((a, b) => a.id - b.id) : others,
  };
}

export function removeMark(id: number): Promise<void> {
  return attempt(async () => session.value && daemon().removeElement(session.value.id, id));
}

export function setScope(id: number, scope: Mark["scope"]): Promise<void> {
  return attempt(async () => session.value && daemon().updateElement(session.value.id, id, { scope }));
}

function isOfThisApp({ app }: Session): boolean {
  return !host.appOrigin || (URL.canParse(app.url) && new URL(app.url).origin === host.appOrigin);
}

// However a mark goes, its edit goes too: removed here, in another tab or by the CLI, or sent from another tab.
let previous: Session | undefined;
session.subscribe((next) => {
  const isSame = next?.id === previous?.id;
  const gone = previous?.elements.filter(
    ({ id }) => !isSame || !next?.elements.some((mark) => mark.id === id),
  );
  previous = next;
  // This tab's own Send clears the whole draft.
  if (gone?.length && (isSame || !busy.value)) dropEditsOf(gone.map(({ id }) => id));
});

onOnline(loadMarks);
onEvent((event) => {
  if (event.type === "capture-ack" || event.type === "element-updated") {
    void changeMark(event.sessionId, event.element.id, event.element);
  }
  if (event.type === "element-removed") void changeMark(event.sessionId, event.elementId);
  // Another tab, or the CLI, may have sent these marks.
  if (event.type === "agent-started" && session.value) void loadMarks();
});
