import { isElement, lineageOf } from "./tree.js";

/** Elements that hold what the user typed or chose. Their content is never captured. */
export const FIELD =
  "input:not([type=button], [type=submit], [type=reset]), textarea, select, output, [contenteditable]:not([contenteditable=false]), [role=textbox], [role=searchbox], [role=combobox], [role=spinbutton]";
const NOT_TEXT = `${FIELD}, script, style, noscript, template, svg title, svg desc`;

export function isInField(element: Element): boolean {
  return element.ownerDocument.designMode === "on" || lineageOf(element).some((node) => node.matches(FIELD));
}

export function isShownText({ parentElement }: Text): boolean {
  return !parentElement?.closest(NOT_TEXT);
}

/** The element's text as its source would have it: blanks collapsed, and with no `text-transform`. */
export function textOf(element: Element, limit: number): string {
  if (isInField(element)) return "";
  let text = "";
  const visit = (node: Node): void => {
    if (node.nodeType === Node.TEXT_NODE) text = (text + node.nodeValue).replace(/\s+/g, " ");
    if (!isElement(node) || node.matches(NOT_TEXT)) return;
    const gap = node.matches("br, div, p, li, td, th, h1, h2, h3, h4, h5, h6, button") ? " " : "";
    text += gap;
    for (let child = node.firstChild; child && text.length <= limit; child = child.nextSibling) visit(child);
    text += gap;
  };
  visit(element);
  return text.replace(/\s+/g, " ").trim().slice(0, limit);
}

export function typedValuesIn(page: Document): string[] {
  return [...page.querySelectorAll(FIELD)].flatMap(
    (field) => String((field as Partial<HTMLInputElement>).value ?? field.textContent).trim() || [],
  );
}
