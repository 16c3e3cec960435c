import type { App } from "@clicksmith/protocol";
import { hashRouteOf, MASKED } from "@clicksmith/protocol/lite";
import { oncePerFrame } from "./once-per-frame.js";

const SECRET_PARAMETER = /([?&#][^=&#]*(?:token|secret|key|code|pass|auth|sig|session|jwt)[^=&#]*=)[^&#]+/gi;

let pixel: OffscreenCanvasRenderingContext2D | null | undefined;

export function currentApp(): App {
  const { origin, pathname, search, hash } = location;
  const hashRoute = hashRouteOf(hash);
  return { url: withoutSecrets(origin + pathname + search + hashRoute), route: pathname + hashRoute };
}

/** Hides the values of URL parameters that look like credentials. */
export function withoutSecrets(url: string): string {
  return url.replace(SECRET_PARAMETER, `$1${MASKED}`);
}

/** Judged from the page's colours, because every app switches themes in its own way. */
export function currentTheme(): "light" | "dark" {
  const body = document.body ?? document.documentElement;
  const background = [body, document.documentElement]
    .map((element) => readColor(getComputedStyle(element).backgroundColor))
    .find(({ opaque }) => opaque);
  return (background ? !background.light : readColor(getComputedStyle(body).color).light) ? "dark" : "light";
}

/** Calls back when the route or the theme may have changed. */
export function watchPage(changed: () => void, signal: AbortSignal): void {
  const check = oncePerFrame(() => signal.aborted || changed());
  const roots: EventTarget[] = [document.documentElement, document.body];
  (window as { navigation?: EventTarget }).navigation?.addEventListener("currententrychange", check, {
    signal,
  });
  addEventListener("popstate", check, { signal });
  addEventListener("load", check, { signal });
  addEventListener("transitionend", ({ target }) => target && roots.includes(target) && check(), { signal });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", check, { signal });

  const observer = new MutationObserver(check);
  for (const root of [document.documentElement, document.body]) observer.observe(root, { attributes: true });
  // A dev server adds the app's styles by script.
  observer.observe(document.head, { childList: true });
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Uses a canvas, which parses every colour syntax that the browser supports. */
function readColor(color: string): { opaque: boolean; light: boolean } {
  pixel ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!pixel) return { opaque: false, light: false };
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = color;
  pixel.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = pixel.getImageData(0, 0, 1, 1).data;
  return { opaque: alpha > 127, light: 0.3 * red + 0.59 * green + 0.11 * blue > 127 };
}
