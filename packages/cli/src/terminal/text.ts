import { styleText } from "node:util";

type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";

/** What commands print. A string in it is always shown as text, so only a style can yield a control sequence. */
export type Text = string | { style: Style; text: Text } | undefined | false | readonly Text[];

export const bold = styler("bold");
export const dim = styler("dim");
export const red = styler("red");
export const green = styler("green");
export const yellow = styler("yellow");
export const cyan = styler("cyan");

/** One part a line. Empty places are left out, and `""` is a blank line. */
export function lines(...parts: Text[]): Text {
  return join(parts, "\n");
}

export function join(parts: readonly Text[], separator: Text): Text {
  const present = parts.filter((part) => part !== undefined && part !== false);
  return present.length > 0 && present.map((part, index) => [index > 0 && separator, part]);
}

export function paint(text: Text, hasColors = false): string {
  if (!text) return "";
  if (typeof text === "string") return harmless(text);
  if (!("style" in text)) return text.map((part) => paint(part, hasColors)).join("");
  const inner = paint(text.text, hasColors);
  if (!hasColors) return inner;
  // A style ends with its line, so that a pager can show any line alone.
  return inner.replace(/.+/g, (line) => styleText(text.style, line, { validateStream: false }));
}

/** JSON escapes only some of what a terminal obeys. */
export function toJson(data: unknown): string {
  return JSON.stringify(data).replace(OBEYED, (character) => `\\u${hex(character)}`);
}

/** Controls other than tab and line feed, and the marks that reorder text. */
const OBEYED = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;
const CONTROL_PICTURES = 0x2400;

/** Shown and not dropped, since a diff or a command may be hiding something behind them. */
function harmless(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(OBEYED, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : `<U+${hex(character)}>`;
  });
}

function hex(character: string): string {
  return character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
}

function styler(style: Style): (...text: Text[]) => Text {
  return (...text) => ({ style, text });
}
