import fs from "node:fs";
import path from "node:path";
import { NO_FOLLOW, storageFailure } from "../util/files.js";

const IDLE_MS = 1000;
const FLAGS = fs.constants.O_WRONLY | fs.constants.O_CREAT | fs.constants.O_APPEND | NO_FOLLOW;

/** A file that grows by whole pieces. It holds a descriptor only while it is being written. */
export class AppendFile {
  readonly path: string;
  #open: { fd: number; size: number; timer: NodeJS.Timeout } | undefined;

  constructor(file: string) {
    this.path = file;
  }

  /** Returns the file's new size. */
  append(text: string): number {
    try {
      this.#open ??= this.#reopen();
      const bytes = Buffer.from(text);
      fs.writeFileSync(this.#open.fd, bytes);
      this.#open.timer.refresh();
      this.#open.size += bytes.length;
      return this.#open.size;
    } catch (error) {
      // A full disk takes part of the text, which would corrupt the next line too.
      if (this.#open) fs.ftruncateSync(this.#open.fd, this.#open.size);
      throw storageFailure(this.path, error);
    }
  }

  close(): void {
    if (!this.#open) return;
    clearTimeout(this.#open.timer);
    fs.closeSync(this.#open.fd);
    this.#open = undefined;
  }

  #reopen(): { fd: number; size: number; timer: NodeJS.Timeout } {
    fs.mkdirSync(path.dirname(this.path), { recursive: true, mode: 0o700 });
    const fd = fs.openSync(this.path, FLAGS, 0o600);
    return { fd, size: fs.fstatSync(fd).size, timer: setTimeout(() => this.close(), IDLE_MS).unref() };
  }
}
