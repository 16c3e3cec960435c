import type { Source, SourceElement } from "../source.js";
import type { AttributeEdit, Edit, Outcome } from "./edit.js";
import { rewriteWords } from "./rewrite-words.js";
import {
  addAttribute,
  excerpt,
  propOf,
  replaceLiteral,
  sameText,
  spreadOverrides,
  stringIn,
  takesOtherProps,
  writeAttribute,
} from "./values.js";

const PLAIN_NAME = /^(?:xlink:|xml:)?[A-Za-z][\w-]*$/;
/** A framework or the browser would run or interpret the value of one of these. */
const NOT_TEXT = /^(?:on[a-z]+|v-.*|ref|key|is|slot|srcdoc|dangerouslySetInnerHTML)$/i;

/** React's spelling of the common attributes that it does not write in lower case. */
const REACT_NAMES = new Map([
  ["class", "className"],
  ["for", "htmlFor"],
  ..."autoComplete autoFocus autoPlay colSpan contentEditable crossOrigin dateTime encType inputMode maxLength minLength noValidate readOnly referrerPolicy rowSpan spellCheck srcSet tabIndex viewBox"
    .split(" ")
    .map((name) => [name.toLowerCase(), name] as const),
]);

export function editAttribute(source: Source, element: SourceElement, edit: AttributeEdit): Outcome {
  const { value, shown } = edit;
  const name = (source.language === "jsx" && REACT_NAMES.get(edit.name.toLowerCase())) || edit.name;
  // Astro components often draw a prop with `set:html`.
  if (edit.isText && source.language === "astro" && /<|&\w+;/.test(value ?? "")) {
    return { refusal: `its ${name} may be drawn as HTML, and the new text would become markup` };
  }
  if (!PLAIN_NAME.test(name) || NOT_TEXT.test(name) || (source.language === "jsx" && name === "style")) {
    return { refusal: `${excerpt(name)} is not an attribute that holds plain text` };
  }
  const attribute = element.attributes.findLast((other) => sameName(other.name, name));
  if (attribute?.expression !== undefined) {
    const written = shown === undefined ? undefined : stringIn(source, attribute, shown);
    if (written && value !== undefined) return { splices: [replaceLiteral(source, written, value)] };
    const prop = shown === undefined ? undefined : propOf(attribute.expression);
    const refusal = `its ${name} comes from the expression ${excerpt(attribute.expression)}`;
    const passed: Edit | undefined =
      prop === "children" && edit.isText
        ? { kind: "text", text: value ?? "", shown }
        : prop
          ? { ...edit, name: prop }
          : undefined;
    return { refusal, passed, expressions: [attribute.expression] };
  }

  // A component that names a prop may keep it for itself.
  const reachable = takesOtherProps(source, element) && (shown !== undefined || !mentions(source, name));
  const passed = reachable ? edit : undefined;
  const certain = element.kind === "dom" && !spreadOverrides(element, attribute);
  if (!certain && shown !== undefined && !(attribute && sameText(attribute.literal?.value ?? "", shown))) {
    return { refusal: `the ${name} that the page shows, ${excerpt(shown)}, is not written here`, passed };
  }
  if (!attribute) return { splices: [addAttribute(source, element, name, value)], passed };
  if (attribute.literal && value !== undefined && edit.isText)
    return rewriteWords(source, attribute.literal, value);
  if (attribute.literal && value !== undefined)
    return { splices: [replaceLiteral(source, attribute.literal, value)] };
  return {
    splices: [
      { start: attribute.start, end: attribute.end, text: writeAttribute(source, attribute.name, value) },
    ],
  };
}

/** Vue lets `button-label` stand for `buttonLabel`. */
function sameName(a: string, b: string): boolean {
  const fold = (name: string): string =>
    (/^(?:data|aria)-/.test(name) ? name : name.replaceAll("-", "")).toLowerCase();
  return fold(a) === fold(b);
}

function mentions({ code }: Source, name: string): boolean {
  return new RegExp(`(?<![\\w-])${name}(?![\\w:-])`).test(code);
}
