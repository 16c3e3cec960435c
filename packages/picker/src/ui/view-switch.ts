import { switchTheme } from "../page/color-scheme.js";
import { currentTheme } from "../page/conditions.js";
import { h, icon } from "./dom.js";
import type { Host } from "./host.js";

const SIZES = { phone: [390, 844], tablet: [820, 1180] } as const;
const WINDOW_NAME = "clicksmith-";

/** Buttons that show the page at other widths, in a window since a frame would break its logins, and in its other theme. */
export function createViewSwitch(host: Host, say: (text: string) => void, signal: AbortSignal): HTMLElement {
  const button = (name: "phone" | "tablet" | "theme", label: string, press: () => void): HTMLElement => {
    const element = h("button", { "aria-label": label }, icon(name), h("span", { class: "tip" }, label));
    host.on(element, "click", press);
    return element;
  };
  const sized = (name: keyof typeof SIZES, label: string): HTMLElement =>
    button(name, `${label}, ${SIZES[name][0]} px`, () => {
      const [width, height] = SIZES[name];
      if (window.name === WINDOW_NAME + name) return;
      const opened = open(location.href, WINDOW_NAME + name, `popup,width=${width},height=${height}`);
      if (opened) opened.focus();
      else say("The browser blocked the window.");
    });

  let switched: AbortController | undefined;
  const theme = button("theme", "Other theme", () => {
    const wanted = currentTheme() === "dark" ? "light" : "dark";
    const wasOn = switched !== undefined;
    switched ??= new AbortController();
    if (wasOn || !switchTheme(switched.signal)) {
      switched.abort();
      switched = undefined;
      if (!wasOn) say(`This page's CSS has no ${wanted} theme.`);
    }
    theme.ariaPressed = String(switched !== undefined);
  });
  theme.ariaPressed = "false";
  signal.addEventListener("abort", () => switched?.abort());
  return h("div", { class: "views" }, sized("phone", "Phone width"), sized("tablet", "Tablet width"), theme);
}
