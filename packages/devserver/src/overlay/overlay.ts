import fs from "node:fs";
import type { PreviewSource } from "@clicksmith/protocol";

/** A file whose served content has changed. `exists` is before and after. */
export interface FileChange {
  file: string;
  exists: [boolean, boolean];
}

/** The previewed files, laid over the project's. Paths are absolute. */
export class Overlay {
  repoRoot = "";
  #files = new Map<string, Buffer | null>();
  /** The previewed content of files that were then applied, so that their change on disk causes no update. */
  readonly #applied = new Map<string, Buffer | null>();

  get files(): ReadonlyMap<string, Buffer | null> {
    return this.#files;
  }

  /** Null for a file that the run deletes, and undefined for one that it leaves alone. */
  get(file: string): Buffer | null | undefined {
    return this.#files.get(file);
  }

  /** The file as the browser should get it, or null if there is none. */
  read(file: string): Buffer | null {
    const content = this.#files.get(file);
    return content === undefined ? readFromDisk(file) : content;
  }

  exists(file: string): boolean {
    const content = this.#files.get(file);
    return content === undefined ? isFile(file) : content !== null;
  }

  pathInRepo(file: string): string | undefined {
    return file.startsWith(`${this.repoRoot}/`) ? file.slice(this.repoRoot.length + 1) : undefined;
  }

  /** Returns the files whose served content changes. After an apply there are none, so the page stays as it is. */
  replace(files: PreviewSource["files"]): FileChange[] {
    const next = new Map(
      files.map(({ path, content }) => [
        `${this.repoRoot}/${path}`,
        content === null ? null : Buffer.from(content, "base64"),
      ]),
    );
    const before = [...new Set([...this.#files.keys(), ...next.keys()])].map((file) => ({
      file,
      content: this.read(file),
    }));
    this.#files = next;
    this.#applied.clear();
    return before.flatMap(({ file, content }): FileChange[] => {
      const after = this.read(file);
      if (!isSame(content, after)) return [{ file, exists: [content !== null, after !== null] }];
      if (!next.has(file)) this.#applied.set(file, content);
      return [];
    });
  }

  /** Whether the page already has what it would be served, though the file has changed on disk. */
  isAlreadyShown(file: string): boolean {
    if (this.#files.has(file)) return true;
    const applied = this.#applied.get(file);
    this.#applied.delete(file);
    return applied !== undefined && isSame(applied, readFromDisk(file));
  }
}

function isSame(a: Buffer | null, b: Buffer | null): boolean {
  return a && b ? a.equals(b) : a === b;
}

function readFromDisk(file: string): Buffer | null {
  return isFile(file) ? fs.readFileSync(file) : null;
}

function isFile(file: string): boolean {
  try {
    return fs.statSync(file).isFile();
  } catch {
    // A part of the path may be missing, or be a file.
    return false;
  }
}
