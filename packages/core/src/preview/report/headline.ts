import type { Report } from "@clicksmith/protocol";

/** The report's answer. `here` is the route that the user marked, if it is among the pages. */
export function headlineOf({ pages, unchecked }: Omit<Report, "summary">, here: string | undefined): string {
  const routesOf = (list: { route: string }[]): Set<string> => new Set(list.map(({ route }) => route));
  const [checked, changed] = [routesOf(pages), routesOf(pages.filter((page) => page.changed))];
  if (checked.size + unchecked.length === 0) return "No page was checked.";
  const isHere = here !== undefined && changed.has(here);
  const others = changed.size - Number(isHere);
  const faults = pages.reduce((sum, { errors }) => sum + errors.length, 0);

  let answer = `Changed on ${count(others, "page")} of ${checked.size}.`;
  if (changed.size === 0)
    answer = `Nothing changed on ${checked.size === 1 ? "the page" : `the ${checked.size} pages`} checked.`;
  else if (isHere && others > 0) answer = `Changed here, and on ${count(others, "other page")}.`;
  else if (isHere)
    answer = checked.size > 1 ? `Changed only here, of ${checked.size} pages checked.` : "Changed here.";
  else if (here !== undefined && checked.has(here))
    answer = `Not changed here, but on ${count(others, "other page")}.`;
  return [
    checked.size > 0 && answer,
    faults > 0 && `${count(faults, "new problem")}.`,
    unchecked.length > 0 && `${count(unchecked.length, "page")} not checked.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
