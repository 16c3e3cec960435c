import fs from "node:fs";
import path from "node:path";
import type { Element } from "@clicksmith/protocol";
import type { EventBus } from "../storage/event-bus.js";
import { now } from "../util/clock.js";
import { placesOf } from "./excerpt.js";
import { placeMark } from "./marks.js";
import type { SourceReader } from "./read-source.js";
import type { SessionStore } from "./session-store.js";
import { type StoredSession, withScreenshot } from "./stored-session.js";

/** An editor saves in several steps, and a formatter may follow. */
const SETTLE_MS = 150;

type ReadSource = (marks: Element[]) => Promise<SourceReader>;

/**
 * Keeps the lines of unsent marks current while the user edits. What is stored stays as it was captured,
 * so a line that is lost in the middle of an edit is found again after an undo.
 */
export class MarkFollower {
  readonly #root: string;
  readonly #store: SessionStore;
  readonly #events: EventBus;
  readonly #readSource: ReadSource;
  /** By folder, because an editor that saves by renaming ends a watch on the file. */
  readonly #watchers = new Map<string, fs.FSWatcher>();
  /** The places that were last announced, for each stored mark that has moved. */
  readonly #announced = new Map<string, string>();
  #files = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(root: string, store: SessionStore, events: EventBus, readSource: ReadSource) {
    this.#root = root;
    this.#store = store;
    this.#events = events;
    this.#readSource = readSource;
  }

  /** The session with its marks where they are now. A submitted one is a record, and stays as it is. */
  async current(session: StoredSession): Promise<StoredSession> {
    if (session.status !== "active") return session;
    const read = await this.#readSource(session.elements);
    const elements = session.elements.map((element) => {
      const anchors = session.notes[element.id]?.anchors ?? [];
      return anchors.some(Boolean) ? placeMark({ element, anchors }, read) : element;
    });
    return { ...session, elements };
  }

  /** Watches the files of the active sessions' marks, and no others. */
  watch(): void {
    const marks = this.#isClosed ? [] : this.#store.active().flatMap(({ elements }) => elements);
    this.#files = new Set(marks.flatMap(placesOf).map(({ file }) => path.join(this.#root, file)));
    const folders = new Set([...this.#files].map((file) => path.dirname(file)));
    for (const [folder, watcher] of this.#watchers) {
      if (!folders.has(folder) && this.#watchers.delete(folder)) watcher.close();
    }
    for (const folder of folders) if (!this.#watchers.has(folder)) this.#watchFolder(folder);
    if (marks.length === 0) this.#announced.clear();
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.watch();
  }

  #watchFolder(folder: string): void {
    try {
      const watcher = fs.watch(folder, { persistent: false }, (_, name) => {
        if (name && !this.#files.has(path.join(folder, name))) return;
        clearTimeout(this.#timer);
        // A failure leaves the old numbers on show, and the next read or submit places the marks anyway.
        this.#timer = setTimeout(() => void this.#announce().catch(() => {}), SETTLE_MS).unref();
      });
      this.#watchers.set(
        folder,
        watcher.on("error", () => this.#watchers.delete(folder)),
      );
    } catch {
      // The folder is missing, or the system has no watch to spare.
    }
  }

  async #announce(): Promise<void> {
    for (const session of this.#store.active()) {
      const { id: sessionId, elements, notes } = await this.current(session);
      if (this.#isClosed) return;
      // It may have changed meanwhile.
      if (this.#store.peek(sessionId) !== session) return this.#announce();
      const log = this.#events.log("session", sessionId);
      for (const [index, element] of elements.entries()) {
        const key = `${sessionId} ${element.id}`;
        if (
          placingOf(element) === (this.#announced.get(key) ?? placingOf(session.elements[index] ?? element))
        )
          continue;
        this.#announced.set(key, placingOf(element));
        log.append({
          type: "element-updated",
          ts: now(),
          sessionId,
          element: withScreenshot(element, notes[element.id], log),
        });
      }
    }
    this.watch();
  }
}

function placingOf(element: Element): string {
  return JSON.stringify([element.stale, placesOf(element).map(({ line, column }) => [line, column])]);
}
