import type { Report, RouteReport } from "@clicksmith/protocol";
import { changedRoutes, describeFault, withPlace } from "@clicksmith/protocol/lite";
import { bold, cyan, dim, join, lines, red, type Text, yellow } from "../terminal/text.js";

export function reportOf({ summary, pages, unchecked }: Report): Text {
  const changed = changedRoutes(pages);
  const same = new Set(pages.map(({ route }) => route));
  for (const { route } of changed) same.delete(route);
  return join(
    [
      bold(summary),
      ...changed.map(routeOf),
      same.size > 0 && dim(`Unchanged: ${[...same].join(" ")}`),
      unchecked.length > 0 &&
        lines(
          yellow("Not checked:"),
          ...unchecked.map(({ route, reason }) => ["  ", cyan(route), " ", reason]),
        ),
    ],
    "\n\n",
  );
}

function routeOf({ route, changes, errors, oldErrors, widths }: RouteReport): Text {
  const indented = (text: string): string => text.replaceAll("\n", "\n    ");
  return lines(
    cyan(route),
    ...errors.map((fault) => ["  ", red("New problem: "), indented(describeFault(fault))]),
    ...changes.map((change) => [
      "  ",
      withPlace(change.summary, change.target),
      change.widths.length < widths.length &&
        !change.summary.includes(` at ${change.widths[0]} px`) &&
        dim(` at ${change.widths.join(" and ")} px`),
    ]),
    ...oldErrors.map((fault) => dim(`  Before too: ${indented(describeFault(fault))}`)),
  );
}
