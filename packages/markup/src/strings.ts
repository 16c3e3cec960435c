import type { Literal } from "./source.js";

/** Each quoted string in some code that is exactly `text`, after code that matches the pattern `before`. */
export function findStrings(code: string, text: string, before = ""): Literal[] {
  const pattern = new RegExp(before + quoted(text), "g");
  return [...code.matchAll(pattern)].map(({ 0: all, index, groups }) => {
    const { quote = "", raw = "" } = groups ?? {};
    const end = index + all.length - 1;
    return { start: end - raw.length, end, value: text, place: "script", quote };
  });
}

/** A pattern for a string that is exactly `text`, whose own quotes may be escaped. */
export function quoted(text: string): string {
  return `(?<quote>["'\`])(?<raw>${asPattern(text).replace(/["']/g, "\\\\?$&")})\\k<quote>`;
}

export function asPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}
