import { twMerge } from "tailwind-merge";
import type { Attribute, Literal, Source, SourceElement } from "../source.js";
import { branchesOf, classAttributesOf, constantOf, literalsOf, writtenClasses } from "./class-strings.js";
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
  writeString,
} from "./values.js";

const CLASS_PROP = /(?<![\w.-])(?:props\.className|\${0,2}props\.class|className)(?![\w-])/;
const LOCAL_CLASS = /\b(?:const|let|var)\s+className\b/;
const JOINER_CALL = /^(?:cn|cx|clsx|classnames|twMerge|twJoin)\([^]*\)$/i;
/** `cn` is shadcn's name for tailwind-merge around clsx. */
const MERGER_CALL = /^(?:cn|twMerge)\(/;
/** Radix drops `className` here. */
const IGNORES_CLASSES = /^Select(?:Primitive)?\.Value$/;

export function editClasses(source: Source, element: SourceElement, edit: ClassEdit): Outcome {
  const attributes = classAttributesOf(element);
  if (IGNORES_CLASSES.test(element.name)) return { refusal: "it ignores the classes that it is given" };
  const merger = edit.canMerge
    ? attributes.find(({ expression = "" }) => MERGER_CALL.test(expression))
    : undefined;
  const outcome = (merger && override(source, merger, edit)) ?? editHere(source, element, attributes, edit);
  if (!takesClasses(source, element)) return outcome;
  const merged = edit.merged || merger !== undefined;
  const passed = { ...edit, merged };
  // The use cannot take away a class that is written here.
  const written = writtenClasses(element);
  return edit.remove.some((name) => written.includes(name) && !isOverridden(name, passed))
    ? outcome
    : { ...outcome, passed };
}

/** A swap is made in the branches that have the old classes, and an addition in all. */
function editBranches(source: Source, branches: Literal[], { add, remove, merged }: ClassEdit): Outcome {
  const own = remove.filter(
    (name) =>
      !isOverridden(name, { add, merged }) || branches.some(({ value }) => words(value).includes(name)),
  );
  const splices = branches.flatMap((branch) => {
    const has = (name: string): boolean => words(branch.value).includes(name);
    return own.every(has)
      ? rewrite(
          source,
          branch,
          own,
          add.filter((name) => !has(name)),
        )
      : [];
  });
  return splices.length > 0 ? { splices } : { refusal: "neither branch of its classes can take the change" };
}

function editHere(source: Source, element: SourceElement, attributes: Attribute[], edit: ClassEdit): Outcome {
  const branches = attributes.length === 1 ? attributes.flatMap((each) => branchesOf(source, each)) : [];
  if (branches.length > 0 && !spreadOverrides(element, attributes[0]))
    return editBranches(source, branches, edit);
  const literals = [
    ...literalsOf(attributes),
    ...attributes.flatMap((each) => constantOf(source, each) ?? []),
  ];
  const written = literals.flatMap(({ value }) => words(value));
  const computed = attributes.find(({ expression }) => expression !== undefined);
  const missing = edit.remove.find((name) => !written.includes(name) && !isOverridden(name, edit));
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
    const splice = addToCall(source, computed, add.join(" "));
    return splice
      ? { splices: [splice] }
      : { refusal: `its classes come from the expression ${excerpt(computed.expression)}` };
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

/** Replaces classes that come from a call in `cn(…)`, such as `buttonVariants()`, by adding later ones. */
function override(source: Source, merger: Attribute, edit: ClassEdit): Outcome | undefined {
  const written = literalsOf([merger]).flatMap(({ value }) => words(value));
  const isReplaced = (name: string): boolean =>
    !written.includes(name) && isOverridden(name, { ...edit, merged: true });
  const splice =
    edit.remove.length > 0 && edit.remove.every(isReplaced) && addToCall(source, merger, edit.add.join(" "));
  return splice ? { splices: [splice] } : undefined;
}

/** Whether tailwind-merge drops a shared component's class because of the new ones, as `px-6` does `px-4`. */
function isOverridden(name: string, { merged, add }: Pick<ClassEdit, "merged" | "add">): boolean {
  return merged === true && !words(twMerge(name, add)).includes(name);
}

/** Adds an argument to `cn(…)`: the last one, so that it wins, but before the caller's own classes. */
function addToCall(
  source: Source,
  { start, expression = "" }: Attribute,
  classes: string,
): Splice | undefined {
  const inner = expression.slice(expression.indexOf("(") + 1, -1);
  if (!JOINER_CALL.test(expression) || !inner.trim() || !isOneCall(inner) || /\/[/*]/.test(inner))
    return undefined;
  const text = writeString(source, classes);
  const offset = source.code.indexOf(expression, start);
  const callers = /(?<=[(,]\s*)(?:props\.)?className,?\s*\)$/.exec(expression);
  const at = offset + (callers?.index ?? expression.search(/,?\s*\)$/));
  return { start: at, end: at, text: callers ? `${text}, ` : `, ${text}` };
}

/** False for `cn(a) + cn(b)`, whose inside closes a bracket that it did not open. */
function isOneCall(inner: string): boolean {
  let depth = 0;
  return (inner.match(/[()]/g) ?? []).every((bracket) => (depth += bracket === "(" ? 1 : -1) >= 0);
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

/** Whether the classes that its component is given land on this element, and on no other. */
export function takesClasses(source: Source, element: SourceElement): boolean {
  const attributes = classAttributesOf(element);
  const others = source.elements.filter(
    (other) =>
      other !== element &&
      other.jsx?.component === element.jsx?.component &&
      other.attributes.some(usesClassProp),
  );
  if (attributes.some(usesClassProp)) {
    // Tags that are apart are taken for the branches of a condition.
    const isNested = others.some(({ start, end }) => start < element.end && end > element.start);
    return !isNested && !LOCAL_CLASS.test(source.code);
  }
  if (!takesOtherProps(source, element)) return false;
  if (source.language === "vue") return true;
  // A class passed through a spread would replace the element's own, and one taken out of it goes elsewhere.
  return attributes.length === 0 && others.length === 0;
}

function usesClassProp({ expression = "" }: Attribute): boolean {
  return CLASS_PROP.test(expression);
}
