/** The last `chars` of a text, never starting inside a character. */
export function tailOf(text: string, chars: number): string {
  return text.length <= chars ? text : text.slice(borderAt(text, text.length - chars));
}

/** The first `chars` of a text, or one more where that completes a character. */
export function headOf(text: string, chars: number): string {
  return text.slice(0, borderAt(text, chars));
}

/** Keeps the end of a text that grows by pieces, in time that is linear in its length. */
export class TextTail {
  readonly #chars: number;
  #text = "";

  constructor(chars: number) {
    this.#chars = chars;
  }

  add(piece: string): void {
    this.#text += piece;
    if (this.#text.length > 2 * this.#chars) this.#text = this.toString();
  }

  clear(): void {
    this.#text = "";
  }

  toString(): string {
    return tailOf(this.#text, this.#chars);
  }
}

function borderAt(text: string, index: number): number {
  const isLowSurrogate = (text.charCodeAt(index) & 0xfc00) === 0xdc00;
  return isLowSurrogate ? index + 1 : index;
}
