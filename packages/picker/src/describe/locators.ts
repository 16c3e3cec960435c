import type { Locator, NewElement } from "@clicksmith/protocol";
import { getRole } from "dom-accessibility-api";
import { fingerprintOf, INTO } from "../marks/find-again.js";
import { holderOf, rootOf } from "../page/tree.js";
import { nameOf } from "./semantics.js";

const NAMING_ATTRIBUTES = ["data-testid", "data-test", "data-cy", "id", "name"];
/** As `useId` and component libraries make them. They differ from one load to the next. */
const GENERATED = /[:«]|_r_|_R_|\d{3}|^(?:radix|headlessui|mui|react-aria|base-ui|reka|bits|v)-/;

/** The ways to find an element that need no source, best first. */
export function locatorsOf(element: Element, { role, label }: NewElement["el"]): [Locator, ...Locator[]] {
  const locators: [Locator, ...Locator[]] = [
    { kind: "dom", selector: selectorOf(element), fingerprint: fingerprintOf(element) },
  ];
  if (role && label) {
    const twins = [...rootOf(element).querySelectorAll(`${CSS.escape(element.localName)}, [role]`)].filter(
      (other) =>
        other.textContent === element.textContent && getRole(other) === role && nameOf(other) === label,
    );
    locators.unshift({
      kind: "behavioral",
      role,
      name: label,
      nth: twins.length > 1 ? twins.indexOf(element) : undefined,
    });
  }
  const named = namingAttribute(element);
  if (named) locators.unshift({ kind: "attr", ...named, selector: prefixOf(element) + named.selector });
  return locators;
}

export function selectorOf(element: Element): string {
  return prefixOf(element) + pathOf(element);
}

function namingAttribute(element: Element): { attr: string; value: string; selector: string } | undefined {
  for (const attr of NAMING_ATTRIBUTES) {
    const value = element.getAttribute(attr);
    if (!value || GENERATED.test(value)) continue;
    const selector = attr === "id" ? `#${CSS.escape(value)}` : `[${attr}="${CSS.escape(value)}"]`;
    if (rootOf(element).querySelectorAll(selector).length === 1) return { attr, value, selector };
  }
  return undefined;
}

function prefixOf(element: Element): string {
  const holder = holderOf(rootOf(element));
  return holder ? prefixOf(holder) + pathOf(holder) + INTO : "";
}

/** By position and not by class, since classes are what the user is about to change. */
function pathOf(element: Element): string {
  const named = namingAttribute(element);
  if (named) return named.selector;
  const { localName, parentElement, parentNode } = element;
  if (localName === "body" || localName === "html") return localName;
  const twins = [...(parentNode?.children ?? [])].filter((other) => other.localName === localName);
  const step =
    CSS.escape(localName) + (twins.length > 1 ? `:nth-of-type(${twins.indexOf(element) + 1})` : "");
  return `${parentElement ? pathOf(parentElement) : ":host"} > ${step}`;
}
