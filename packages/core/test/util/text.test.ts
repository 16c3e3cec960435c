import { expect, test } from "vitest";
import { TextTail, tailOf } from "../../src/util/text.js";

test.each([1, 2, 7, 100])(
  "a tail of %i is the end of the whole text, however that is cut into pieces",
  (chars) => {
    const source = "a😀é😀😀語\n".repeat(500);
    const tail = new TextTail(chars);
    for (let at = 0, seed = chars; at < source.length; ) {
      seed = (seed * 48_271) % 2_147_483_647;
      const end = at + (seed % 40);
      tail.add(source.slice(at, end));
      at = end;
      expect(tail.toString()).toBe(tailOf(source.slice(0, at), chars));
    }
    expect(tail.toString().isWellFormed()).toBe(true);
  },
);
