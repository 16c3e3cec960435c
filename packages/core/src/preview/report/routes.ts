import { Route } from "@clicksmith/protocol";
import { endsLogin } from "../headless/request-rules.js";

/** Unless the caller names the routes. */
export const MAX_ROUTES = 20;
/** A dot alone makes no file: `/users/john.doe` and `/docs/v1.10` are pages. */
const FILE =
  /\.(?:pdf|txt|csv|tsv|json|xml|rss|atom|ics|vcf|rtf|epub|(?:doc|xls|ppt)x?|od[pst]|zip|t?gz|tar|bz2|xz|7z|rar|dmg|pkg|exe|msi|deb|rpm|apk|iso|png|jpe?g|gif|svg|webp|avif|ico|mp[34]|m4[av]|mov|webm|wav|ogg|woff2?|[ot]tf)$/i;

/** The routes that a report opens, in the order of their worth: all marked ones, and one of each other shape. */
export class RouteList {
  readonly routes: string[] = [];
  /** Those past the limit. */
  readonly leftOut = new Set<string>();
  readonly #marked: string[];
  readonly #shapes = new Set<string>();

  constructor(marked: string[], visited: string[]) {
    this.#marked = marked;
    for (const route of marked) this.#take(route);
    this.#add(visited.filter(mayOpen));
  }

  /** Gives those that are new. */
  addLinks(links: string[]): string[] {
    const count = this.routes.length;
    this.#add(links.filter((link) => mayOpen(link) && !FILE.test(link)));
    return this.routes.slice(count);
  }

  /** Whether another list would add nothing. */
  covers(other: RouteList): boolean {
    return (
      other.#marked.every((route) => this.routes.includes(route) || this.leftOut.has(route)) &&
      [...other.#shapes].every((shape) => this.#shapes.has(shape))
    );
  }

  #add(routes: string[]): void {
    for (const route of routes) if (!this.#shapes.has(shapeOf(route))) this.#take(route);
  }

  #take(route: string): void {
    this.#shapes.add(shapeOf(route));
    if (this.routes.length < MAX_ROUTES) this.routes.push(route);
    else this.leftOut.add(route);
  }
}

function mayOpen(route: string): boolean {
  return !endsLogin(route) && Route.safeParse(route).success;
}

/** A visit has no query, and must not count as another page beside the marked one that has. */
function shapeOf(route: string): string {
  return route
    .replace(/\?[^#]*/, "")
    .replace(/\/(?:\d+|[\da-f-]{16,})(?=\/|$)/gi, "/:id")
    .replace(/(?:\/(?:index\.html)?)?(?:#!?\/)?$/, "");
}
