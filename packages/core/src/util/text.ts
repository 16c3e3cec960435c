/** The last `chars` of a text, never starting inside a character. */
export function tailOf(text: string, chars: number): string {
  return text.length <= chars ? text : text.slice(characterBoundary(text, text.length - chars));
}

/** The first `chars` of a text, or one more where that completes a character. */
export function headOf(text: string, chars: number): string {
  return text.slice(0, characterBoundary(text, chars));
}

/**
 * Keeps the end of a text that grows by pieces, in one buffer. As strings, the pieces of a large output would
 * survive into V8's old generation and pile up between collections.
 */
export class TextTail {
  readonly #chars: number;
  #buffer = Buffer.alloc(0);
  #used = 0;

  constructor(chars: number) {
    this.#chars = chars;
  }

  add(piece: string): void {
    // UTF-16 also keeps a character whose halves come in two pieces.
    const bytes = 2 * piece.length;
    if (this.#used + bytes > this.#buffer.length) {
      const kept = this.#buffer.subarray(Math.max(0, this.#used - 2 * (this.#chars + 1)), this.#used);
      if (this.#buffer.length < 1.5 * kept.length + bytes)
        this.#buffer = Buffer.allocUnsafe(2 * (kept.length + bytes));
      this.#used = kept.copy(this.#buffer);
    }
    this.#used += this.#buffer.write(piece, this.#used, "utf16le");
  }

  clear(): void {
    this.#used = 0;
  }

  toString(): string {
    return tailOf(this.#buffer.toString("utf16le", 0, this.#used), this.#chars);
  }
}

function characterBoundary(text: string, index: number): number {
  const isLowSurrogate = (text.charCodeAt(index) & 0xfc00) === 0xdc00;
  return isLowSurrogate ? index + 1 : index;
}

/** The words of a list that is written with spaces and line breaks between them. */
export function words(list: string): string[] {
  return list.trim().split(/\s+/);
}
