import type { SourcePlace } from "@clicksmith/protocol";

const HANDS_ON = /\.\.\.\s*(?:this\.)?\$?(?:attrs|props)\b|,\s*(?:this\.)?\$?attrs\s*[,)]|slots\.default\b/;

/** Whether a call of Vue's `h()` at this place passes on its component's attributes or content. */
export function passesOn(code: string, { line, column = 0 }: SourcePlace): boolean {
  const rest = code
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/)
    .slice(line - 1)
    .join("\n")
    .slice(column);
  if (!rest.startsWith("h(")) return false;
  let depth = 0;
  const close = [...rest.matchAll(/[()]/g)].find(([bracket]) => (depth += bracket === "(" ? 1 : -1) === 0);
  return HANDS_ON.test(rest.slice(0, (close?.index ?? 0) + 1));
}
