import fs from "node:fs";
import path from "node:path";
import { listFolder, storageFailure } from "../../util/files.js";

/** A stored set of ids, an empty file each, so that a change costs the same however many there are. */
export class MarkerSet {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  list(): string[] {
    return listFolder(this.#folder).map(({ name }) => name);
  }

  add(id: string): void {
    const file = path.join(this.#folder, id);
    try {
      fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      fs.writeFileSync(file, "", { mode: 0o600 });
    } catch (error) {
      throw storageFailure(file, error);
    }
  }

  delete(id: string): void {
    fs.rmSync(path.join(this.#folder, id), { force: true });
  }
}
