import {
  type App,
  ClickSmithError,
  LIMITS,
  type Output,
  type Parsed,
  type Session,
  type sessionOperations,
} from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { EventBus } from "../storage/event-bus.js";
import type { Handlers } from "../util/call.js";
import { now } from "../util/clock.js";
import { placesOf } from "./excerpt.js";
import { MarkFollower } from "./follower.js";
import { type AnchoredMark, type Captured, numberMarks, withMarks } from "./marks.js";
import { openInEditor } from "./open-in-editor.js";
import { linesOf, type SourceReader, sourceIn } from "./read-source.js";
import { withGuessedTarget } from "./search/guess-target.js";
import type { SessionStore } from "./session-store.js";
import { noSuchMark, type StoredSession, sizeOf, toSession, withScreenshot } from "./stored-session.js";

/** Marks on their way into a run. Nothing is changed until `markSubmitted`. */
export interface Submission {
  sessionId: string;
  app?: App;
  marks: AnchoredMark[];
  markSubmitted(): void;
}

export interface SessionHooks {
  /** What the page shows for a file, where that is not the file on disk. */
  previewedFile(file: string): Promise<Uint8Array | undefined>;
  onCapture(): void;
}

export class Sessions implements Handlers<typeof sessionOperations> {
  readonly store: SessionStore;
  readonly follower: MarkFollower;
  readonly #config: DaemonConfig;
  readonly #events: EventBus;
  readonly #hooks: SessionHooks;
  /** The submits under way, by session. Whatever would change such a session waits to see how that ends. */
  readonly #submitting = new Map<string, Promise<unknown>>();

  constructor(store: SessionStore, config: DaemonConfig, events: EventBus, hooks: SessionHooks) {
    this.store = store;
    this.#config = config;
    this.#events = events;
    this.#hooks = hooks;
    this.follower = new MarkFollower(config.root, store, events, (marks) => this.#shownSource(marks));
  }

  async capture({
    sessionId,
    app,
    element: sent,
    afterId = 0,
  }: Parsed<"capture">): Promise<Output<"capture">> {
    const element = await this.#withTarget(sent);
    const read = await this.#shownSource([element]);
    const add = (session: StoredSession): Output<"capture"> => {
      const nextElementId = Math.max(session.nextElementId, afterId + 1);
      const marks = numberMarks(
        { ...session, nextElementId },
        [{ ...element, route: element.route ?? app.route }],
        read,
      );
      this.#add(session, marks);
      this.follower.watch();
      this.#hooks.onCapture();
      return { sessionId: session.id, element: (marks[0] as AnchoredMark).element };
    };
    if (sessionId !== undefined) return this.#change(sessionId, add);
    const joined = this.store
      .active()
      .find(({ id, app: own }) => !this.#submitting.has(id) && isSamePage(own, app));
    return add(joined ?? this.store.draft(app));
  }

  async listSessions({ status, limit }: Parsed<"listSessions">): Promise<Output<"listSessions">> {
    // After a restart, this is the first sign that a panel shows the marks.
    this.follower.watch();
    const wanted = this.store.entries().filter((entry) => status === undefined || entry.status === status);
    const stored = wanted.slice(0, limit).flatMap(({ id }) => this.store.peek(id) ?? []);
    let bytes = 0;
    const sessions = (await Promise.all(stored.map((session) => this.follower.current(session)))).map(
      (session) => {
        bytes += sizeOf(session);
        const hasRoom = bytes <= LIMITS.sessionBytes;
        return toSession(session, hasRoom ? this.#events.log("session", session.id) : undefined);
      },
    );
    return { sessions };
  }

  async getSession({ sessionId }: Parsed<"getSession">): Promise<Session> {
    return toSession(
      await this.follower.current(this.store.get(sessionId)),
      this.#events.log("session", sessionId),
    );
  }

  async updateElement({
    sessionId,
    elementId,
    note,
    scope,
  }: Parsed<"updateElement">): Promise<Output<"updateElement">> {
    if (note === undefined && scope === undefined)
      throw new ClickSmithError("BAD_REQUEST", "There is nothing to change. Give a note, a scope or both.");
    const changes = {
      ...(scope && { scope }),
      ...(note !== undefined && { note: note.trim() ? note : undefined }),
    };
    const { elements } = await this.follower.current(this.store.get(sessionId));
    return this.#change(sessionId, (session) => {
      const log = this.#events.log("session", sessionId);
      const index = session.elements.findIndex(({ id }) => id === elementId);
      const before = session.elements[index];
      if (!before) throw noSuchMark(session, elementId);
      this.store.save({ ...session, elements: session.elements.with(index, { ...before, ...changes }) });
      const placed = elements.find(({ id }) => id === elementId) ?? before;
      const element = withScreenshot(
        { ...placed, scope: before.scope, note: before.note, ...changes },
        session.notes[elementId],
        log,
      );
      log.append({ type: "element-updated", ts: now(), sessionId, element });
      return { element };
    });
  }

  removeElement({ sessionId, elementId }: Parsed<"removeElement">): Promise<Output<"removeElement">> {
    return this.#change(sessionId, (session) => {
      const { [elementId]: removed, ...notes } = session.notes;
      if (!removed) return { removed: false };
      this.store.save({ ...session, notes, elements: session.elements.filter(({ id }) => id !== elementId) });
      this.#events
        .log("session", sessionId)
        .append({ type: "element-removed", ts: now(), sessionId, elementId });
      return { removed: true };
    });
  }

  async openInEditor(place: Parsed<"openInEditor">): Promise<Output<"openInEditor">> {
    await openInEditor(this.#config.root, place);
    return {};
  }

  /** Blocks changes to an active session while `start` tries to make a run of it. */
  submit<T>(
    sessionId: string,
    elementIds: number[] | undefined,
    start: (submission: Submission) => Promise<T>,
  ): Promise<T> {
    return this.#change(sessionId, (session) => {
      const markSubmitted = (): void => this.store.save({ ...session, status: "submitted" });
      const marks = this.#marksOf(sessionId, elementIds);
      const started = start({ sessionId, app: session.app, marks, markSubmitted });
      const release = (): void => void this.#submitting.delete(sessionId);
      this.#submitting.set(sessionId, started.then(release, release));
      return started;
    });
  }

  /** Marks that arrive with their prompt. The caller still has them after a refusal, so none is stored before. */
  async submission(app: App | undefined, sent: Captured[], afterId = 0): Promise<Submission> {
    const captured = await pLimit(4).map(sent, (mark) => this.#withTarget(mark));
    const session = { ...this.store.draft(app ?? { url: "", route: "" }), nextElementId: afterId + 1 };
    const marks = numberMarks(session, captured, await this.#shownSource(captured));
    return {
      sessionId: session.id,
      app,
      marks,
      markSubmitted: () => this.#add({ ...session, status: "submitted" }, marks),
    };
  }

  /** Marks of a session that was submitted before, for a later turn. */
  submitted(sessionId: string, elementIds: number[] | undefined): Submission {
    const { app } = this.store.get(sessionId);
    return { sessionId, app, marks: this.#marksOf(sessionId, elementIds), markSubmitted: () => {} };
  }

  #marksOf(sessionId: string, elementIds: number[] | undefined): AnchoredMark[] {
    const session = this.store.get(sessionId);
    const log = this.#events.log("session", sessionId);
    const unknown = elementIds?.find((id) => !session.notes[id]);
    if (unknown !== undefined) throw noSuchMark(session, unknown);
    return session.elements
      .filter(({ id }) => elementIds?.includes(id) ?? true)
      .map((element) => {
        const notes = session.notes[element.id];
        return { element: withScreenshot(element, notes, log), anchors: notes?.anchors ?? [] };
      });
  }

  #add(session: StoredSession, marks: AnchoredMark[]): void {
    const log = this.#events.log("session", session.id);
    this.store.save(withMarks(session, marks, log.lastSeq));
    for (const { element } of marks)
      log.append({ type: "capture-ack", ts: now(), sessionId: session.id, element });
  }

  async #change<T>(sessionId: string, change: (session: StoredSession) => T | Promise<T>): Promise<T> {
    while (this.#submitting.has(sessionId)) await this.#submitting.get(sessionId);
    const session = this.store.get(sessionId);
    if (session.status === "active") return change(session);
    throw new ClickSmithError(
      "SESSION_SUBMITTED",
      `Session ${sessionId} was already submitted. Capture without a sessionId to begin a new one.`,
    );
  }

  /** A picker that had no dev server to ask, as in the extension, sends a mark with no target. */
  async #withTarget(mark: Captured): Promise<Captured> {
    const needsTarget = !mark.target && mark.frameworkHints !== undefined;
    const target = needsTarget
      ? await this.#config.findTarget?.(mark, await this.#shownSource([mark]))
      : undefined;
    const found = target ? { ...mark, target } : mark;
    return withGuessedTarget(this.#config.root, found, (file) => this.#hooks.previewedFile(file));
  }

  async #shownSource(captured: Captured[]): Promise<SourceReader> {
    const previewed = new Map<string, string[]>();
    for (const file of new Set(captured.flatMap(placesOf).map((place) => place.file))) {
      const bytes = await this.#hooks.previewedFile(file);
      if (bytes) previewed.set(file, linesOf(bytes));
    }
    const onDisk = sourceIn(this.#config.root);
    return (file) => previewed.get(file) ?? onDisk(file);
  }
}

function isSamePage(a: App, b: App): boolean {
  const originOf = (url: string): string => (URL.canParse(url) ? new URL(url).origin : url);
  return a.route === b.route && originOf(a.url) === originOf(b.url);
}
