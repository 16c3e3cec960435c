import type { Literal } from "./source.js";

/** Each quoted string in some code that is exactly `text`, after code that matches the pattern `before`. */
export function findStrings(code: string, text: string, before = ""): Literal[] {
  // A quote in the text may be escaped in the code.
  const spelling = asPattern(text).replace(/["']/g, "\\\\?$&");
  const pattern = new RegExp(`${before}(?<quote>["'\`])(?<raw>${spelling})\\k<quote>`, "g");
  return [...code.matchAll(pattern)].map(({ 0: all, index, groups }) => {
    const { quote = "", raw = "" } = groups ?? {};
    const end = index + all.length - 1;
    return { start: end - raw.length, end, value: text, place: "script", quote };
  });
}

export function asPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}
