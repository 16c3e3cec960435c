import fs from "node:fs";
import { type App, messageOf, Session } from "@clicksmith/protocol";
import type * as z from "zod";
import { creationTime, now } from "../clock.js";
import type { Context } from "../context.js";
import { newId } from "../ids.js";
import { writeJson } from "../store/json-file.js";
import { sessionFile } from "../store/layout.js";
import { loadListing } from "../store/listing.js";
import { prepareFolders } from "../store/prepare-folders.js";
import { newestFirst, orSkip, type Records } from "../store/records.js";
import { isExpired, noSuchSession, type StoredSession } from "./stored-session.js";

const HOUR_MS = 3_600_000;
const DEFAULT_TTL_HOURS = 24;

const Entry = Session.pick({ id: true, createdAt: true, status: true });
type Entry = z.infer<typeof Entry>;

/** Keeps sessions on disk. Only the active ones stay in memory, and each ends when it is next looked at after its time. */
export class SessionStore {
  readonly #context: Context;
  readonly #entries = new Map<string, Entry>();
  readonly #active = new Map<string, StoredSession>();
  readonly #onDamaged = (error: unknown): void => this.#context.log.warn(messageOf(error));
  #records: Records | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  async load(records: Records): Promise<void> {
    this.#records = records;
    const entries = await loadListing(this.#context, {
      name: "sessions",
      ids: records.sessionIds(),
      Entry,
      read: (id) => {
        const session = records.session(id);
        if (session?.status === "active") this.#active.set(id, session);
        return session && Entry.parse(session);
      },
      isFinal: ({ status }) => status === "submitted",
    });
    for (const entry of entries) this.#entries.set(entry.id, entry);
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

  /** Each change gives the session its whole time again. */
  save(changed: StoredSession): void {
    const isNew = !this.#entries.has(changed.id);
    const updatedAt = isNew ? changed.createdAt : now();
    const session = { ...changed, updatedAt, expiresAt: this.#expiryFrom(updatedAt) };
    prepareFolders(this.#context.config);
    writeJson(sessionFile(this.#context.config.storageRoot, session.id), session);
    this.#remember(session);
  }

  #find(id: string): StoredSession | undefined {
    return this.#active.get(id) ?? (this.#entries.has(id) ? this.#records?.session(id) : undefined);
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
      fs.rmSync(sessionFile(this.#context.config.storageRoot, id), { force: true });
      this.#context.events.deleteLog("session", id);
    }
  }

  #expiryFrom(time: string): string {
    const { config, settings } = this.#context;
    const ttlMs = config.ttlMs ?? (settings.accepted.sessionTtlHours ?? DEFAULT_TTL_HOURS) * HOUR_MS;
    return new Date(Date.parse(time) + ttlMs).toISOString();
  }
}
