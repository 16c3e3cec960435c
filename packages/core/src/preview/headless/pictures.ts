import { ClickSmithError } from "@clicksmith/protocol";
import { newId } from "../../util/ids.js";

const MAX_CHARS = 32 * 2 ** 20;
/** A report takes one for Before and one for After. The rest is for the looks that are taken meanwhile. */
const SHARE_CHARS = 12 * 2 ** 20;

/** A part of the store. Whoever stops once it is spent pushes out none of their own pictures. */
export interface PictureShare {
  add(screenshot: string): string;
  isSpent(): boolean;
}

/** The latest screenshots. They may show logged-in pages, so none is written to disk. */
export class Pictures {
  readonly #screenshots = new Map<string, string>();
  #size = 0;

  add(screenshot: string): string {
    const id = `picture-${newId()}`;
    this.#screenshots.set(id, screenshot);
    this.#size += screenshot.length;
    for (const [oldest, { length }] of this.#screenshots) {
      if (this.#size <= MAX_CHARS) break;
      this.#screenshots.delete(oldest);
      this.#size -= length;
    }
    return id;
  }

  share(): PictureShare {
    let size = 0;
    return {
      add: (screenshot) => {
        size += screenshot.length;
        return this.add(screenshot);
      },
      isSpent: () => size >= SHARE_CHARS,
    };
  }

  get(id: string): string {
    const screenshot = this.#screenshots.get(id);
    if (screenshot) return screenshot;
    throw new ClickSmithError("NOT_FOUND", `${id} is no longer kept. Look again, or make the report again.`);
  }
}
