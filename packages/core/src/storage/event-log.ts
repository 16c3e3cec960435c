import fs from "node:fs";
import { AppendFile } from "./append-file.js";
import type { LogKind } from "./layout.js";
import { type LogEntry, LogLines } from "./log-lines.js";

export type Unnumbered<Event> = Event extends unknown ? Omit<Event, "seq"> : never;

export interface LogPage<Event> {
  entries: LogEntry<Event>[];
  hasMore: boolean;
}

/** The append-only history of one session, run or agent: a JSON object a line, numbered from 1. */
export class EventLog<Event extends { seq: number } = { seq: number }> {
  readonly kind: LogKind;
  readonly id: string;
  readonly #file: AppendFile;
  readonly #announce: (seq: number, line: string) => void;
  #lastSeq: number | undefined;

  constructor(kind: LogKind, id: string, file: string, announce: (seq: number, line: string) => void) {
    this.kind = kind;
    this.id = id;
    this.#file = new AppendFile(file);
    this.#announce = announce;
  }

  get lastSeq(): number {
    this.#lastSeq ??= this.#dropPartialLine();
    return this.#lastSeq;
  }

  /** Writes the events in one piece, and only then announces them. It gives the last one's `seq`. */
  append(...events: Unnumbered<Event>[]): number {
    const first = this.lastSeq + 1;
    const lines = events.map((event, index) => JSON.stringify({ seq: first + index, ...event }));
    this.#file.append(`${lines.join("\n")}\n`);
    for (const [index, line] of lines.entries()) {
      this.#lastSeq = first + index;
      this.#announce(first + index, line);
    }
    return first + lines.length - 1;
  }

  /** The events after `after`: about `maxBytes` of them, and at least one if there is any. */
  read(after: number, maxBytes: number): LogPage<Event> {
    const page: LogPage<Event> = { entries: [], hasMore: false };
    LogLines.with(this.#file.path, (lines) => {
      let bytes = 0;
      for (const [entry] of lines.from(lines.seek(({ seq }) => seq > after))) {
        if (entry.seq <= after) continue;
        bytes += entry.line.length;
        page.hasMore = bytes > maxBytes && page.entries.length > 0;
        if (page.hasMore) return;
        page.entries.push(entry as LogEntry<Event>);
      }
    });
    return page;
  }

  last(): Event | undefined {
    return LogLines.with(this.#file.path, (lines) => lines.last()?.[0].event as Event | undefined);
  }

  /** The `seq` that comes before the first event at or after an ISO time. */
  seqBefore(time: string): number {
    const isReached = ({ event }: LogEntry): boolean => {
      const { ts, timestamp } = event as { ts?: string; timestamp?: string };
      return Date.parse(ts ?? timestamp ?? "") >= Date.parse(time);
    };
    const found = LogLines.with(this.#file.path, (lines) => {
      for (const [entry] of lines.from(lines.seek(isReached))) if (isReached(entry)) return entry.seq - 1;
      return undefined;
    });
    return found ?? this.lastSeq;
  }

  close(): void {
    this.#file.close();
  }

  /** A daemon that died while writing left half a line. That event was never announced, so it can go. */
  #dropPartialLine(): number {
    const seq = LogLines.with(this.#file.path, (lines) => {
      const [entry, end = 0] = lines.last() ?? [];
      if (end < lines.size) fs.truncateSync(this.#file.path, end);
      return entry?.seq;
    });
    return seq ?? 0;
  }
}
