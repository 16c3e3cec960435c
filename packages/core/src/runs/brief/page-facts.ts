import { isDeepStrictEqual } from "node:util";
import type { Element } from "@clicksmith/protocol";

type Facts = Record<string, unknown>;

/** What the picker records to choose a target and to count instances. The brief states the outcome in words. */
const INTERNAL_HINT = /^(?:ownerCounts|linkedOwners|sameText|ownText|blockText|part)$/;

/** What the page shows of each mark. Whatever holds for all of them is taken out, and given once as `shared`. */
export function pageFacts(marks: Element[]): { shared: Facts; own: Facts[] } {
  const context = splitShared(
    marks.map(({ route, conditions, near }) => ({ route, conditions, landmarks: near?.landmarks })),
  );
  const styles = splitShared(marks.map((mark) => mark.styles ?? {}));
  const own = marks.map((mark, index) => {
    const { el, near, props, frameworkHints: hints = {} } = mark;
    return withoutEmpty({
      element: withoutEmpty({ ...el, label: el.label === el.text ? undefined : el.label }),
      props,
      near: withoutEmpty({
        ...near,
        landmarks: undefined,
        parentText: near?.parentText === el.text ? undefined : near?.parentText,
      }),
      ...context.own[index],
      styles: styles.own[index],
      selectors: selectorsOf(mark),
      hints: Array.isArray(hints)
        ? hints
        : Object.fromEntries(Object.entries(hints).filter(([name]) => !INTERNAL_HINT.test(name))),
    });
  });
  return { shared: withoutEmpty({ ...context.shared, styles: styles.shared }), own };
}

/** A mark with a certain line needs no other way to be found. */
function selectorsOf({ locator, fallbacks = [], target, stale }: Element): string[] {
  const isCertain = !stale && locator.kind === "source" && !(target ?? locator).guess;
  return [locator, ...fallbacks].flatMap((each) => {
    if (isCertain || each.kind === "source") return [];
    return each.kind === "behavioral" ? `${each.role} "${each.name}"` : each.selector;
  });
}

function splitShared(all: Facts[]): { shared: Facts; own: Facts[] } {
  const [first = {}] = all.length > 1 ? all : [];
  const shared = Object.entries(first).filter(([name, value]) =>
    all.every((each) => isDeepStrictEqual(each[name], value)),
  );
  const names = new Set(shared.map(([name]) => name));
  return {
    shared: Object.fromEntries(shared),
    own: all.map((each) => Object.fromEntries(Object.entries(each).filter(([name]) => !names.has(name)))),
  };
}

function withoutEmpty(facts: Facts): Facts {
  const isEmpty = (value: unknown): boolean =>
    value === undefined ||
    value === "" ||
    (typeof value === "object" && Object.keys(value ?? {}).length === 0);
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => !isEmpty(value)));
}
