import type { NodeFacts, PickerConfig } from "@clicksmith/protocol";
import { getRole } from "dom-accessibility-api";
import { identityOf, nameOf } from "../describe/semantics.js";
import { locate } from "../locate/locate.js";
import { queryOf } from "../locate/target.js";
import { textOf } from "../page/text.js";

const NAME_CHARS = 60;
export const GROUP = "header, nav, main, aside, footer, form, dialog, table, [role=dialog], [role=tablist]";

export async function factsOf(element: Element, config: PickerConfig): Promise<NodeFacts> {
  const query = await queryOf(element, await locate(element, config), config);
  // With no line, the daemon searches the source for the element's attributes too.
  return { name: wordsFor(element), query: query.locator ? query : { ...query, el: identityOf(element) } };
}

function wordsFor(element: Element): string {
  if (element.matches("html, body")) return "the page";
  if (element.matches("svg *:not(text, tspan)")) return "shape";
  const role = getRole(element);
  const kind = !role || element.matches("h1, h2, h3, h4, h5, h6, p") ? element.localName : role;
  const isContainer = element.matches(GROUP) || element.querySelectorAll("*").length > 12;
  const words =
    nameOf(element) ||
    element.getAttribute("placeholder") ||
    (isContainer ? "" : textOf(element, NAME_CHARS + 1));
  const cut = words.length > NAME_CHARS ? `${words.slice(0, NAME_CHARS)}…` : words;
  return cut ? `${kind} ${JSON.stringify(cut)}` : kind;
}
