import {
  applySplices,
  languageOf,
  parseSource,
  type Source,
  type SourceElement,
  type Splice,
} from "@clicksmith/markup/edit";
import { messageOf } from "@clicksmith/protocol";
import { refuse } from "./refuse.js";

/** One file under edit. Marks point into the original, so it remembers how each change moved the code. */
export class Draft {
  readonly original: Source;
  source: Source;
  readonly #history: Splice[] = [];

  constructor(original: Source) {
    this.original = original;
    this.source = original;
  }

  /** An element of the original as it is now, unless it was removed. */
  follow(element: SourceElement): SourceElement | undefined {
    const offset = this.followOffset(element.start);
    return this.source.elements.find(({ start }) => start === offset);
  }

  /** Where an offset of the original is now, unless a change has replaced it. */
  followOffset(original: number): number | undefined {
    let offset = original;
    for (const { start, end, text } of this.#history) {
      if (offset >= end) offset += text.length - (end - start);
      else if (offset >= start) return undefined;
    }
    return offset;
  }

  async change(splices: Splice[]): Promise<void> {
    const { code, file, language } = this.source;
    const changed = applySplices(code, splices);
    this.source = languageOf(file)
      ? await parseSource(changed, file, language).catch((error: unknown) =>
          refuse(`${file} would no longer parse: ${messageOf(error)}`),
        )
      : { ...this.source, code: changed };
    this.#history.push(...splices.toSorted((a, b) => b.start - a.start));
  }
}
