import { currentTheme } from "./conditions.js";
import { styleRulesOf } from "./style-rules.js";

const QUERY = /\(prefers-color-scheme:\s*(dark|light)\)/g;
const DARK_CLASS = /\.((?:[\w-]+-)?dark(?:-mode|-theme)?)(?![\w\\-])/;
const DARK_ATTRIBUTE = /\[(data-[\w-]*(?:theme|mode|scheme))=["']?(?:dark|light)["']?\]/;

/**
 * Shows the page in its other theme until `signal` aborts, by each means that its CSS provides: a media query,
 * `color-scheme`, or a class or an attribute on the root. Returns false if none of them changes it.
 */
export function switchTheme(signal: AbortSignal): boolean {
  const wanted = currentTheme() === "dark" ? "light" : "dark";
  const undo = (step: () => void): void => signal.addEventListener("abort", step);
  const roots = [document.documentElement, document.body];
  const before = currentTheme();

  function setAttribute(element: Element, name: string, value: string): void {
    const old = element.getAttribute(name);
    element.setAttribute(name, value);
    undo(() => (old === null ? element.removeAttribute(name) : element.setAttribute(name, old)));
  }

  function forceQueries(): void {
    const lists = [...styleRulesOf(document)].flatMap(({ rule, parents }) =>
      [rule.parentStyleSheet, ...parents].flatMap(
        (each) => (each as Partial<CSSMediaRule> | null)?.media ?? [],
      ),
    );
    for (const media of new Set(lists)) {
      const old = media.mediaText;
      const forced = old.replace(QUERY, (_, theme) => (theme === wanted ? "(width >= 0)" : "(width < 0)"));
      if (forced === old) continue;
      media.mediaText = forced;
      undo(() => (media.mediaText = old));
    }
  }

  const selectors = [...styleRulesOf(document)].map(({ rule }) => rule.selectorText).join();
  const [className, attribute] = [DARK_CLASS, DARK_ATTRIBUTE].map((pattern) => pattern.exec(selectors)?.[1]);
  if (className) {
    const root =
      roots.find((each) => each.classList.contains(className)) ??
      roots[Number(selectors.includes(`body.${className}`))];
    const had = root?.classList.contains(className);
    root?.classList.toggle(className, wanted === "dark");
    undo(() => root?.classList.toggle(className, had));
  }
  if (attribute)
    setAttribute(
      roots.find((each) => each.hasAttribute(attribute)) ?? document.documentElement,
      attribute,
      wanted,
    );
  const { style } = document.documentElement;
  if (/light dark|dark light/.test(getComputedStyle(document.documentElement).colorScheme)) {
    const old = style.colorScheme;
    style.colorScheme = wanted;
    undo(() => (style.colorScheme = old));
  }
  forceQueries();

  // A hot update brings a sheet back as it is written.
  const observer = new MutationObserver(forceQueries);
  observer.observe(document.head, { childList: true, subtree: true, characterData: true });
  document.head.addEventListener("load", forceQueries, { capture: true, signal });
  undo(() => observer.disconnect());
  // A theme that fades in is judged by where it ends.
  for (const root of roots)
    for (const animation of root.getAnimations()) if ("transitionProperty" in animation) animation.finish();
  return currentTheme() !== before;
}
