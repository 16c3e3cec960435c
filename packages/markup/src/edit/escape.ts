import { decodeHTML } from "entities/decode";
import type { Language, Literal } from "../source.js";

const NAMED: Record<string, string> = { "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Writes text so that it means itself in a literal's place. It escapes no more, since Tailwind reads the source as it is. */
export function escapeFor(
  language: Language,
  { place, quote }: Pick<Literal, "place" | "quote">,
  text: string,
): string {
  if (place === "script") {
    const escaped = text.replace(
      quote === "`" ? /[\\`]|\$(?=\{)/g : new RegExp(`[\\\\${quote}]`, "g"),
      "\\$&",
    );
    if (language === "jsx") return escaped;
    // The markup around the string would end at these: a script block, a `{{ }}` or an attribute's quotes.
    const ends = language === "vue" && quote !== '"' ? /<(?=\/)|\}(?=\})|"/g : /<(?=\/)|\}(?=\})/g;
    return escaped.replace(ends, (character) => `\\x${character.charCodeAt(0).toString(16)}`);
  }
  const braces =
    language === "svelte" || (["jsx", "astro"].includes(language) && place === "text")
      ? "|[{}]"
      : "|\\{(?=[{%])";
  const special = new RegExp(`[${place === "text" ? "<>" : quote}]${braces}`, "g");
  return text
    .replace(/&[#\w]+;?/g, (word) => (decodeHTML(word) === word ? word : `&amp;${word.slice(1)}`))
    .replace(special, (character) => NAMED[character] ?? `&#${character.charCodeAt(0)};`);
}
