import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Plugin } from "vite";

export const TEMP_PREFIX = "clicksmith-preview-";

/** A folder outside the project, for the tools that read stylesheets and classes from the disk alone. */
export class TempFolder {
  #folder: string | undefined;

  readonly plugin: Plugin = {
    name: "clicksmith:temp",
    closeBundle: () => {
      if (this.#folder) fs.rmSync(this.#folder, { recursive: true, force: true });
      this.#folder = undefined;
    },
  };

  /** A path in the folder, whose parents exist. */
  path(name: string): string {
    this.#folder ??= fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), TEMP_PREFIX)));
    const file = `${this.#folder}/${name}`;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    return file;
  }

  /** Skips a file that exists, so `name` must be a hash of the content. */
  writeOnce(name: string, content: string | Buffer): string {
    const file = this.path(name);
    if (!fs.existsSync(file)) fs.writeFileSync(file, content);
    return file;
  }
}
