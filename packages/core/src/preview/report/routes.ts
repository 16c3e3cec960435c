import { Route } from "@clicksmith/protocol";
import { endsLogin } from "../headless/request-rules.js";

/** Unless the caller names the routes. */
export const MAX_ROUTES = 20;
const FILE = /\.(?!html?$|php$)[a-z\d]{2,4}$/i;

/** The routes that a report opens, in the order of their worth. */
export class RouteList {
  readonly routes: string[] = [];
  /** Those past the limit. */
  readonly leftOut = new Set<string>();
  readonly #shapes = new Set<string>();

  /** Gives those that are new. Of routes that differ only in an id, such as `/users/7`, it takes one. */
  add(routes: string[]): string[] {
    const count = this.routes.length;
    for (const route of routes) {
      const shape = route
        .replace(/\/(?:\d+|[\da-f-]{16,})(?=\/|$)/gi, "/:id")
        .replace(/\/(?:index\.html)?$/, "");
      if (this.#shapes.has(shape) || FILE.test(route) || endsLogin(route) || !Route.safeParse(route).success)
        continue;
      this.#shapes.add(shape);
      if (this.routes.length < MAX_ROUTES) this.routes.push(route);
      else this.leftOut.add(route);
    }
    return this.routes.slice(count);
  }
}
