import type { Literal } from "./source.js";

/** Each quoted string in some code that is exactly `text`, after code that matches the pattern `before`. */
export function findStrings(code: string, text: string, before = ""): Literal[] {
  const spellings = [...text].map((character) =>
    `'"`.includes(character) ? `\\\\?${character}` : asPattern(character),
  );
  const pattern = new RegExp(`${before}(?<quote>["'\`])(?<raw>${spellings.join("")})\\k<quote>`, "g");
  return [...code.matchAll(pattern)].map(({ 0: all, index, groups }) => {
    const { quote = "", raw = "" } = groups ?? {};
    const end = index + all.length - 1;
    return { start: end - raw.length, end, value: text, place: "script", quote };
  });
}

export function asPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}
