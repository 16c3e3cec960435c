import fs from "node:fs";
import { type App, messageOf, Session } from "@clicksmith/protocol";
import type * as z from "zod";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { ProjectSettings } from "../config/project-settings.js";
import type { EventBus } from "../storage/event-bus.js";
import { writeJson } from "../storage/json-file.js";
import { sessionFile } from "../storage/layout.js";
import { prepareFolders } from "../storage/prepare-folders.js";
import { newestFirst, orSkip, type Records } from "../storage/records.js";
import { creationTime, now } from "../util/clock.js";
import { newId } from "../util/ids.js";
import type { Logger } from "../util/log.js";
import { isExpired, noSuchSession, StoredSession } from "./stored-session.js";

const HOUR_MS = 3_600_000;
const DEFAULT_TTL_HOURS = 24;

const Entry = Session.pick({ id: true, createdAt: true, status: true });
type Entry = z.infer<typeof Entry>;

/** Keeps sessions on disk. Only the active ones stay in memory, and expired ones are deleted on the next read. */
export class SessionStore {
  readonly #config: DaemonConfig;
  readonly #settings: ProjectSettings;
  readonly #events: EventBus;
  readonly #entries = new Map<string, Entry>();
  readonly #active = new Map<string, StoredSession>();
  readonly #onDamaged: (error: unknown) => void;
  #records: Records | undefined;

  constructor(config: DaemonConfig, settings: ProjectSettings, events: EventBus, log: Logger) {
    this.#config = config;
    this.#settings = settings;
    this.#events = events;
    this.#onDamaged = (error) => log.warn(messageOf(error));
  }

  async load(records: Records): Promise<void> {
    this.#records = records;
    for (const entry of await records.sessions(Entry, this.#onDamaged)) {
      if (entry.status === "active") {
        const session = orSkip(() => records.session(entry.id, StoredSession), this.#onDamaged);
        if (session) this.#remember(session);
      } else this.#entries.set(entry.id, entry);
    }
    this.#expire();
  }

  /** A new session, which is stored once it is saved. */
  draft(app: App): StoredSession {
    const createdAt = creationTime();
    const times = { createdAt, updatedAt: createdAt, expiresAt: this.#expiryFrom(createdAt) };
    return { id: newId(), ...times, status: "active", app, elements: [], nextElementId: 1, notes: {} };
  }

  get(id: string): StoredSession {
    this.#expire();
    const session = this.#find(id);
    if (!session) throw noSuchSession(id);
    return session;
  }

  /** For a list, where a session that was deleted or damaged must cost no other. */
  peek(id: string): StoredSession | undefined {
    return orSkip(() => this.#find(id), this.#onDamaged);
  }

  /** Newest first. */
  active(): StoredSession[] {
    this.#expire();
    return [...this.#active.values()].sort(newestFirst);
  }

  /** Newest first. */
  entries(): Entry[] {
    this.#expire();
    return [...this.#entries.values()].sort(newestFirst);
  }

  /** Each change restarts the session's time to live. */
  save(changed: StoredSession): void {
    const isNew = !this.#entries.has(changed.id);
    const updatedAt = isNew ? changed.createdAt : now();
    const session = { ...changed, updatedAt, expiresAt: this.#expiryFrom(updatedAt) };
    prepareFolders(this.#config);
    writeJson(sessionFile(this.#config.storageRoot, session.id), session);
    this.#remember(session);
  }

  #find(id: string): StoredSession | undefined {
    return (
      this.#active.get(id) ?? (this.#entries.has(id) ? this.#records?.session(id, StoredSession) : undefined)
    );
  }

  #remember(session: StoredSession): void {
    const { id, status } = session;
    this.#entries.set(id, Entry.parse(session));
    if (status === "active") this.#active.set(id, session);
    else this.#active.delete(id);
  }

  #expire(): void {
    for (const { id } of [...this.#active.values()].filter(isExpired)) {
      this.#active.delete(id);
      this.#entries.delete(id);
      fs.rmSync(sessionFile(this.#config.storageRoot, id), { force: true });
      this.#events.deleteLog("session", id);
    }
  }

  #expiryFrom(time: string): string {
    const ttlMs =
      this.#config.ttlMs ?? (this.#settings.accepted.sessionTtlHours ?? DEFAULT_TTL_HOURS) * HOUR_MS;
    return new Date(Date.parse(time) + ttlMs).toISOString();
  }
}
