import type { Attribute, Literal, Source, SourceElement } from "../source.js";
import type { ClassEdit, Outcome, Splice } from "./edit.js";
import { escapeFor } from "./escape.js";
import {
  addAttribute,
  excerpt,
  replaceLiteral,
  sameText,
  spreadOverrides,
  takesOtherProps,
  words,
  writeAttribute,
} from "./values.js";

const CLASS_PROP = /(?<![\w.-])(?:props\.className|\${0,2}props\.class|className)(?![\w-])/;
const LOCAL_CLASS = /\b(?:const|let|var)\s+className\b/;

export function editClasses(source: Source, element: SourceElement, edit: ClassEdit): Outcome {
  const attributes = element.attributes.filter(({ name }) => /^class(?:Name)?$/i.test(name));
  const outcome = editHere(source, element, attributes, edit);
  return takesClasses(source, element, attributes) ? { ...outcome, passed: edit } : outcome;
}

function editHere(source: Source, element: SourceElement, attributes: Attribute[], edit: ClassEdit): Outcome {
  const literals = attributes.flatMap(({ literal, pieces = [] }) => literal ?? pieces);
  const written = literals.flatMap(({ value }) => words(value));
  const computed = attributes.find(({ expression }) => expression !== undefined);
  const missing = edit.remove.find((name) => !written.includes(name));
  if (missing) {
    const hint = computed ? `, though it may come from ${excerpt(computed.expression)}` : "";
    return { refusal: `the class ${excerpt(missing)} is not written here${hint}` };
  }
  // Vue merges classes. Elsewhere the last one wins.
  if (source.language !== "vue" && spreadOverrides(element, attributes[0])) {
    const shown = edit.shown === undefined ? written : words(edit.shown);
    if (attributes.length === 0 || !written.every((name) => shown.includes(name))) {
      return { refusal: "its classes may come from a spread" };
    }
  }

  const add = [...new Set(edit.add)].filter((name) => !written.includes(name));
  if (literals.length > 0) {
    // New classes take the place of an old one, so that the diff reads as a swap.
    const target =
      literals.find(({ value }) => words(value).some((name) => edit.remove.includes(name))) ?? literals[0];
    return {
      splices: literals.flatMap((literal) =>
        rewrite(source, literal, edit.remove, literal === target ? add : []),
      ),
    };
  }
  if (computed && source.language !== "vue") {
    return { refusal: `its classes come from the expression ${excerpt(computed.expression)}` };
  }
  const bare = attributes.find((attribute) => attribute !== computed);
  if (bare)
    return {
      splices: [{ start: bare.start, end: bare.end, text: writeAttribute(source, bare.name, add.join(" ")) }],
    };
  return {
    splices: [
      addAttribute(source, element, source.language === "jsx" ? "className" : "class", add.join(" ")),
    ],
  };
}

function rewrite(source: Source, literal: Literal, remove: string[], add: string[]): Splice[] {
  const { start, end, value } = literal;
  const raw = source.code.slice(start, end);
  const kept = words(value).filter((name) => !remove.includes(name));
  if (add.length === 0 && kept.length === words(value).length) return [];
  if (!sameText(raw, value) || !literal.quote) {
    // It has escapes or no quotes, so its words cannot be changed one by one.
    return [replaceLiteral(source, literal, [...kept, ...add].join(" "))];
  }

  let added = escapeFor(source.language, literal, add.join(" "));
  const [, before = "", list = "", after = ""] = /^(\s*)([^]*?)(\s*)$/.exec(raw) ?? [];
  const edited = list.replace(/(\s*)(\S+)/g, (word, gap: string, name: string) => {
    if (!remove.includes(name)) return word;
    const swap = added && gap + added;
    added = "";
    return swap;
  });
  const result = `${edited} ${added}`.trim();
  // A blank piece of a template separates two computed classes, and has to go on doing so.
  return [{ start, end, text: before + result + (list ? after : before && " ") }];
}

function takesClasses(source: Source, element: SourceElement, attributes: Attribute[]): boolean {
  if (attributes.some(usesClassProp)) return !LOCAL_CLASS.test(source.code);
  if (!takesOtherProps(source, element)) return false;
  if (source.language === "vue") return true;
  // A class passed through a spread would replace the element's own, and one taken out of it goes elsewhere.
  return attributes.length === 0 && !source.elements.some((other) => other.attributes.some(usesClassProp));
}

function usesClassProp({ expression = "" }: Attribute): boolean {
  return CLASS_PROP.test(expression);
}
