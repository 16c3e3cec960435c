import type { NewElement } from "@clicksmith/protocol";
import { computeAccessibleName, getRole } from "dom-accessibility-api";
import { withoutSecrets } from "../page/conditions.js";
import { FIELD, isInField, textOf } from "../page/text.js";
import { lineageOf, parentOf, rootOf } from "../page/tree.js";

const TEXT_LIMIT = 500;
const SHORT = 120;
/** An allowlist, because libraries copy a field's value into attributes of their own. */
const KEPT_ATTRIBUTE =
  /^(?:id|class|href|src|alt|title|type|name|placeholder|role|for|target|rel|width|height|disabled|data-(?:testid|test|cy|slot|variant|size)|aria-(?:label|expanded|current|haspopup|disabled))$/;
const HEADING = "h1, h2, h3, h4, h5, h6, [role=heading]";
const LANDMARK =
  /^(?:banner|navigation|main|complementary|contentinfo|form|search|region|dialog|alertdialog)$/;

export function identityOf(element: Element): NewElement["el"] {
  const isUsersContent = isInField(element) && !element.matches(FIELD);
  const attributes = [...element.attributes].filter(
    ({ name }) => KEPT_ATTRIBUTE.test(name) && !isUsersContent,
  );
  return {
    tag: element.localName,
    text: textOf(element, TEXT_LIMIT),
    role: getRole(element) ?? undefined,
    label: nameOf(element) || undefined,
    attrs: Object.fromEntries(
      attributes.map(({ name, value }) => [name, withoutSecrets(value.slice(0, TEXT_LIMIT))]),
    ),
    iconHints: isUsersContent ? [] : iconHintsOf(element),
  };
}

export function surroundingsOf(element: Element): NewElement["near"] {
  const lineage = lineageOf(element);
  const parent = parentOf(element);
  const headings = lineage.flatMap((ancestor) => headingBefore(element, ancestor) ?? []);
  return {
    labels: labelsOf(element).map((label) => textOf(label, SHORT)),
    headings: [...new Set(headings)].slice(0, 3).map((heading) => textOf(heading, SHORT)),
    landmarks: lineage.flatMap((ancestor) => {
      const role = getRole(ancestor) ?? "";
      return LANDMARK.test(role) ? [`${role} ${nameOf(ancestor)}`.trim()] : [];
    }),
    parentText: parent && textOf(parent, 2 * SHORT),
  };
}

/** The accessible name, without the field values that the standard algorithm would include. */
export function nameOf(element: Element): string {
  if (isInField(element) && !element.matches(FIELD)) return "";
  const labels = labelsOf(element);
  const holdsField = (source: Element): boolean => source.querySelector(FIELD) !== null;
  if (labels.some((label) => holdsField(label) || isInField(label))) {
    return labels
      .map((label) => textOf(label, SHORT))
      .join(" ")
      .trim();
  }
  return (
    (holdsField(element) ? element.ariaLabel : computeAccessibleName(element))?.slice(0, TEXT_LIMIT) ?? ""
  );
}

function labelsOf(element: Element): Element[] {
  const ids = element.getAttribute("aria-labelledby")?.split(/\s+/);
  if (ids) return ids.flatMap((id) => rootOf(element).getElementById(id) ?? []);
  return [...((element as Partial<HTMLInputElement>).labels ?? [])];
}

function headingBefore(element: Element, within: Element): Element | undefined {
  return [...within.querySelectorAll(HEADING)].findLast(
    (heading) => heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
}

/** Icon names, which identify a button that has no text. */
function iconHintsOf(element: Element): string[] {
  const icons = [element, ...element.querySelectorAll("svg, use, img, i")].filter((node) =>
    node.matches("svg, use, img, i"),
  );
  const hints = icons
    .slice(0, 4)
    .filter((icon) => !isInField(icon))
    .flatMap((icon) => [
      ...["data-icon", "data-testid", "aria-label", "alt"].map((name) => icon.getAttribute(name)),
      icon.getAttribute("href")?.split("#")[1],
      ...[...icon.classList].filter((name) => /^(?:lucide|fa|bi|mdi|ph|tabler|i|icon)-/.test(name)),
    ]);
  return [...new Set(hints.flatMap((hint) => hint || []))];
}
