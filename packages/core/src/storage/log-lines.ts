import fs from "node:fs";
import { errorCode, NO_FOLLOW } from "../util/files.js";

const NEWLINE = 0x0a;
const BLOCK = 64 * 1024;

export interface LogEntry<Event = unknown> {
  seq: number;
  /** The event as it is stored and sent. */
  line: string;
  event: Event;
}

/** Reads a log's file by whole lines from any offset, so that no question needs all of it. */
export class LogLines {
  readonly size: number;
  readonly #fd: number;

  private constructor(fd: number) {
    this.#fd = fd;
    this.size = fs.fstatSync(fd).size;
  }

  /** Gives `read` the file, or gives undefined when it is missing or is a link. */
  static with<T>(file: string, read: (lines: LogLines) => T): T | undefined {
    let fd: number;
    try {
      fd = fs.openSync(file, fs.constants.O_RDONLY | NO_FOLLOW);
    } catch (error) {
      if (["ENOENT", "ELOOP"].includes(errorCode(error))) return undefined;
      throw error;
    }
    try {
      return read(new LogLines(fd));
    } finally {
      fs.closeSync(fd);
    }
  }

  /** The entries from `start` on, each with the offset that follows it. A damaged line is passed over. */
  *from(start: number): Generator<[LogEntry, number]> {
    let pieces: Buffer[] = [];
    for (let offset = start; offset < this.size; offset += BLOCK) {
      const block = this.#read(offset, BLOCK);
      let begin = 0;
      for (let end = block.indexOf(NEWLINE); end !== -1; end = block.indexOf(NEWLINE, begin)) {
        const last = block.subarray(begin, end);
        const entry = parseEntry((pieces.length > 0 ? Buffer.concat([...pieces, last]) : last).toString());
        pieces = [];
        begin = end + 1;
        if (entry) yield [entry, offset + begin];
      }
      pieces.push(block.subarray(begin));
    }
  }

  /** An offset close before the first entry that `isReached` accepts. It must accept all later ones too. */
  seek(isReached: (entry: LogEntry) => boolean): number {
    let [low, high] = [0, this.size];
    while (high - low > BLOCK) {
      const middle = Math.floor((low + high) / 2);
      // A line can hold megabytes, so one that is known to be reached is not read again.
      const start = this.#lineAfter(middle, high);
      const [found] = start === undefined ? [] : this.from(start);
      if (!found || isReached(found[0])) high = middle;
      else low = found[1];
    }
    return low;
  }

  /** The last whole entry, with the offset that follows it. */
  last(): [LogEntry, number] | undefined {
    for (let span = 4096; ; span *= 4) {
      const found = [...this.from(Math.max(0, this.size - span))].at(-1);
      if (found || span >= this.size) return found;
    }
  }

  /** Where the first line begins that does so between these offsets. */
  #lineAfter(start: number, end: number): number | undefined {
    for (let offset = start; offset < end; offset += BLOCK) {
      const index = this.#read(offset, Math.min(BLOCK, end - offset)).indexOf(NEWLINE);
      if (index !== -1) return offset + index + 1;
    }
    return undefined;
  }

  #read(offset: number, length: number): Buffer {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, fs.readSync(this.#fd, buffer, 0, length, offset));
  }
}

function parseEntry(line: string): LogEntry | undefined {
  // The tail of a line is never valid JSON: it closes a brace that it did not open.
  if (!line.startsWith('{"seq":')) return undefined;
  try {
    const event = JSON.parse(line) as { seq: number };
    return { seq: event.seq, line, event };
  } catch {
    return undefined;
  }
}
