import type { Probe } from "@clicksmith/protocol";

/** The part of axe-core that we call. */
interface Axe {
  run(
    context: Document,
    options: object,
  ): Promise<{ violations: { id: string; help: string; nodes: { element?: Element }[] }[] }>;
}

const OPTIONS = {
  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
  resultTypes: ["violations"],
  elementRef: true,
  selectors: false,
  iframes: false,
  preload: false,
};

/** The accessibility rules that these elements break. */
export async function audit(elements: Element[]): ReturnType<Probe["audit"]> {
  const { violations } = await (Reflect.get(window, "axe") as Axe).run(document, OPTIONS);
  const indexes = new Map<Element | undefined, number>(elements.map((element, index) => [element, index]));
  return violations.map(({ id, help, nodes }) => ({
    rule: id,
    help,
    nodes: nodes.flatMap(({ element }) => indexes.get(element) ?? []),
  }));
}
