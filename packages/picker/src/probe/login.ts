import type { ProbeConfig } from "@clicksmith/protocol";
import { FIELD } from "../page/text.js";
import { childrenOf, contentOf, type Root } from "../page/tree.js";

/** Fills the page's storage. The function that it returns keeps the values of fields out of pictures. */
export function useLogin({ origin, local, session }: NonNullable<ProbeConfig["login"]>): () => void {
  const fill = (storage: Storage, items: Record<string, string>): void => {
    for (const [key, value] of Object.entries(items))
      if (storage.getItem(key) === null) storage.setItem(key, value);
  };
  if (location.origin === origin) {
    fill(localStorage, local);
    fill(sessionStorage, session);
  }
  // A constructed sheet passes any Content-Security-Policy. Each frame hides its own fields.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    `:is(${FIELD}):not(:placeholder-shown), :is(${FIELD}) * { -webkit-text-fill-color: transparent !important; text-shadow: none !important }`,
  );
  const hideIn = (root: Root): void => {
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  };
  const hideBelow = (element: Element): void => {
    if (element.shadowRoot) hideIn(element.shadowRoot);
    if (contentOf(element) === (element.shadowRoot ?? undefined)) childrenOf(element).forEach(hideBelow);
  };
  hideIn(document);
  return () => {
    hideIn(document);
    hideBelow(document.documentElement);
  };
}
