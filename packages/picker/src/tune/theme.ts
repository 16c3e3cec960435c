import { isUtilityLayer, selectorsOf } from "../describe/rules.js";
import type { NestedRule } from "../page/style-rules.js";

/** What the page's style sheets offer. */
export interface Theme {
  /** The version whose utilities the page has. */
  tailwind?: 3 | 4;
  /** The classes that have a rule. */
  classNames: string[];
  /** The declarations of each class that has a rule to itself. */
  classes: Map<string, CSSStyleDeclaration>;
  /** The custom properties that are set for the whole page. */
  variables: string[];
}

const CLASS = /\.((?:\\[\da-f]{1,6} ?|\\.|[\w-])+)/gi;

export function themeOf(rules: NestedRule[]): Theme {
  const [classNames, variables] = [new Set<string>(), new Set<string>()];
  const classes: Theme["classes"] = new Map();
  let hasTailwindVariable = false;
  for (const nested of rules) {
    const { style } = nested.rule;
    hasTailwindVariable ||= style.item(0).startsWith("--tw-");
    for (const selector of selectorsOf(nested)) {
      const names = classesIn(selector);
      for (const name of names) classNames.add(name);
      if (names[0] && selector === `.${CSS.escape(names[0])}` && style.length > 0)
        classes.set(names[0], style);
      if (/^(?::root|:host|html|body)$/.test(selector))
        for (const name of style) if (/^--(?!tw-)/.test(name)) variables.add(name);
    }
  }
  const isLayered = rules.some(({ parents }) => parents.some(isUtilityLayer));
  const isFour = isLayered && (hasTailwindVariable || variables.has("--spacing"));
  const tailwind = isFour ? 4 : hasTailwindVariable ? 3 : undefined;
  return { tailwind, classNames: [...classNames], classes, variables: [...variables] };
}

export function classesIn(selector: string): string[] {
  return [...selector.matchAll(CLASS)].map(([, name = ""]) =>
    name.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi, (_, hex?: string, plain = "") =>
      hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : plain,
    ),
  );
}
