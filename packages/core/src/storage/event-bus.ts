import fs from "node:fs";
import type {
  AgentStreamRecord,
  PreviewChanged,
  ProvidersChanged,
  RunEvent,
  SessionEvent,
  SessionOutboundMessage,
} from "@clicksmith/protocol";
import type { Logger } from "../util/log.js";
import { EventLog } from "./event-log.js";
import { type LogKind, logFile, type StateRoots } from "./layout.js";

interface EventOf {
  session: SessionEvent;
  run: RunEvent;
  agent: AgentStreamRecord;
}

export type Announcement =
  /** A new line of a log. A reader that misses it can read it there. */
  | { type: "logged"; log: EventLog; seq: number; line: string }
  | { type: "agent"; agentId: string; message: SessionOutboundMessage }
  | PreviewChanged
  | ProvidersChanged;

/** Hands out the event logs, and tells its listeners, in order, of all that happens. */
export class EventBus {
  readonly #config: StateRoots;
  readonly #logger: Logger;
  readonly #logs = new Map<string, EventLog>();
  readonly #listeners = new Set<(announcement: Announcement) => void>();

  constructor(config: StateRoots, logger: Logger) {
    this.#config = config;
    this.#logger = logger;
  }

  log<Kind extends LogKind>(kind: Kind, id: string): EventLog<EventOf[Kind]> {
    const known = this.#logs.get(id);
    const log: EventLog =
      known ??
      new EventLog(kind, id, logFile(this.#config, kind, id), (seq, line) =>
        this.announce({ type: "logged", log, seq, line }),
      );
    if (!known) this.#logs.set(id, log);
    return log as EventLog<EventOf[Kind]>;
  }

  /** Whether a log may hold events from this time on. It opens nothing. */
  changedSince(kind: LogKind, id: string, time: string): boolean {
    const stats = fs.lstatSync(logFile(this.#config, kind, id), { throwIfNoEntry: false });
    // Some file systems round a file's time down, by up to two seconds.
    return stats !== undefined && stats.mtimeMs >= Date.parse(time) - 2000;
  }

  deleteLog(kind: LogKind, id: string): void {
    this.#logs.get(id)?.close();
    this.#logs.delete(id);
    fs.rmSync(logFile(this.#config, kind, id), { force: true });
  }

  announce(announcement: Announcement): void {
    for (const listener of this.#listeners) {
      try {
        listener(announcement);
      } catch (error) {
        // The event has happened anyway, and the other listeners must still get it.
        this.#logger.error("A listener failed.", error);
      }
    }
  }

  listen(listener: (announcement: Announcement) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Closes one kind's logs, whose files are about to move. */
  release(kind: LogKind): void {
    for (const log of this.#logs.values()) {
      if (log.kind !== kind) continue;
      log.close();
      this.#logs.delete(log.id);
    }
  }

  close(): void {
    for (const log of this.#logs.values()) log.close();
  }
}
