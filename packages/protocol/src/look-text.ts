// A look and a report in words, for an agent or a terminal.
import type { Fault, Look, PageReport } from "./shapes/look.js";
import type { Target } from "./shapes/mark.js";

export function describeLook({
  route,
  width,
  notes,
  outline,
  errors,
  failedRequests,
  heldRequests,
}: Look): string {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [[title, ...lines].join("\n")] : [];
  const isClean = errors.length + failedRequests.length === 0;
  return [
    [`${route} at ${width} px.`, ...(isClean ? ["No errors."] : []), ...notes].join(" "),
    ...section("Errors:", errors.map(describeFault)),
    ...section("Failed requests:", failedRequests),
    ...section("Not sent, since they could write or leave the app:", heldRequests),
    outline || "The page shows nothing.",
  ].join("\n\n");
}

export function describeFault({ message, target }: Fault): string {
  return withPlace(message, target);
}

export function withPlace(words: string, target: Target | undefined): string {
  return target ? `${words} (${target.guess ? "perhaps " : ""}${target.file}:${target.line})` : words;
}

/** What one route's pages have, with each change and fault once, and the widths at which it shows. */
export interface RouteReport {
  route: string;
  changes: (PageReport["changes"][number] & { widths: number[] })[];
  errors: Fault[];
  oldErrors: Fault[];
  widths: number[];
}

/** The routes that have changed, in the report's order. */
export function changedRoutes(pages: PageReport[]): RouteReport[] {
  const routes = new Set(pages.filter(({ changed }) => changed).map(({ route }) => route));
  return [...routes].map((route) => {
    const own = pages.filter((page) => page.route === route);
    const changes = new Map<string, RouteReport["changes"][number]>();
    for (const { width, changes: atWidth } of own) {
      for (const change of atWidth) {
        const known = changes.get(change.key) ?? { ...change, widths: [] };
        changes.set(change.key, { ...known, widths: [...known.widths, width] });
      }
    }
    return {
      route,
      changes: [...changes.values()],
      errors: own.flatMap(({ errors }) => errors),
      oldErrors: own.flatMap(({ oldErrors }) => oldErrors),
      widths: own.map(({ width }) => width),
    };
  });
}
