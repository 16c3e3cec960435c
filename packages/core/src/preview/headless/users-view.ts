import type { AppServer, Bundle } from "@clicksmith/protocol";
import { hashRouteOf, Route, routeWithQuery } from "@clicksmith/protocol";
import type { Viewport } from "./tab.js";

export const PHONE_WIDTH = 390;
const PHONE_HEIGHT = 844;
const DESKTOP: Viewport = { width: 1280, height: 800 };

/** How the user had the app open when they marked it. */
export class UsersView {
  /** The marks' routes, or else the app's first page. */
  readonly routes: [string, ...string[]];
  readonly viewport: Viewport;
  readonly theme: "light" | "dark";

  constructor({ url }: AppServer, bundle: Bundle | undefined) {
    const marks = bundle?.elements ?? [];
    const app = bundle?.app;
    // A mark's route has no query. Only that of the bundle's own page is known.
    const named = [...marks.map(({ route }) => route), app?.route].map((route) =>
      app && route === app.route ? routeWithQuery(app) : route,
    );
    const [first = new URL(url).pathname, ...others] = new Set(
      named.flatMap((route) => Route.safeParse(route).data ?? []),
    );
    const { viewport, theme } = marks.find(({ conditions }) => conditions)?.conditions ?? {};
    const clamp = (pixels: number): number => Math.min(4000, Math.max(200, Math.round(pixels)));
    this.routes = [first, ...others];
    this.viewport = viewport ? { width: clamp(viewport.w), height: clamp(viewport.h) } : DESKTOP;
    this.theme = theme === "dark" ? "dark" : "light";
  }

  at(width = this.viewport.width): Viewport {
    const isPhone = width !== this.viewport.width && width < 600;
    return { width, height: isPhone ? PHONE_HEIGHT : this.viewport.height };
  }
}

/** Whether a page that was opened at `route` is still there. `landing` has no query, and is encoded. */
export function isSamePage(route: string, landing: string): boolean {
  const { pathname, hash } = new URL(route, "http://localhost");
  const trimmed = (text: string): string => text.replace(/\/?(?:#!?\/)?$/, "");
  return trimmed(pathname + hashRouteOf(hash)) === trimmed(landing);
}
