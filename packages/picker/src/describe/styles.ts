const KEY_STYLES =
  "display position width height margin padding gap flex-direction justify-content align-items grid-template-columns color background-color font-family font-size font-weight line-height text-align border-width border-radius box-shadow opacity";
const DEFAULT_VALUE = /^(?:none|normal|auto|static|start|row|1|0px|rgba\(0, 0, 0, 0\))?$/;
const MEDIA_QUERIES = [
  "(prefers-color-scheme: dark)",
  "(prefers-reduced-motion: reduce)",
  "(pointer: coarse)",
  "(forced-colors: active)",
];

export function stylesOf(element: Element): Record<string, string> {
  const style = getComputedStyle(element);
  const entries = KEY_STYLES.split(" ").map((name) => [name, style.getPropertyValue(name)] as const);
  return Object.fromEntries(entries.filter(([, value]) => !DEFAULT_VALUE.test(value)));
}

/** The preference queries that match now. Size queries follow from the viewport, which the mark has too. */
export function mediaQueriesOf(): string[] {
  return MEDIA_QUERIES.filter((query) => matchMedia(query).matches);
}
