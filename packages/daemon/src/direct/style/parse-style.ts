import type { StyleEdit } from "@clicksmith/markup/edit";
import { refuse } from "../refuse.js";
import { boxOf, partsOf } from "./properties.js";

const FORM = /^(--[\w-]+|-?[a-z][a-z-]*)\s*[=:]\s*(\S[^]*?);?$/i;
/** These would end the declaration, or be read as code by Sass, Less or a template. */
const NOT_A_VALUE = /[;{}<>!\\`@$\p{Cc}]|\/[/*]/u;
const LENGTH = /^(?:(?:min-|max-)?(?:width|height)|gap|font-size|letter-spacing|border-radius)$/;

/** Reads `padding=12px`, or `padding=12px in .button`. */
export function parseStyle(rest: string): StyleEdit | undefined {
  const [, name, given] = FORM.exec(rest) ?? [];
  if (!name || !given) return undefined;
  const property = name.startsWith("--") ? name : name.toLowerCase();
  const words = partsOf(given);
  const at = words.indexOf("in", 1);
  const parts = at === -1 ? words : words.slice(0, at);
  const value = parts.join(" ");
  if (NOT_A_VALUE.test(value) || !isBalanced(value))
    refuse(`\`${value}\` is not one plain CSS value. Give one such as \`12px\` or \`var(--gap)\`.`);
  const bare = parts.find((part) => /^-?[\d.]+$/.test(part) && Number(part) !== 0);
  if (bare && (boxOf(property) || LENGTH.test(property)))
    refuse(`${property} needs a unit, as in \`${bare}px\`.`);
  return { kind: "style", property, value, rule: at === -1 ? undefined : words.slice(at + 1).join(" ") };
}

function isBalanced(value: string): boolean {
  let rest = value.replace(/"[^"]*"|'[^']*'/g, "");
  for (let last = ""; rest !== last; rest = rest.replace(/\([^()]*\)|\[[^[\]]*\]/g, "")) last = rest;
  return !/["'()[\]]/.test(rest);
}
