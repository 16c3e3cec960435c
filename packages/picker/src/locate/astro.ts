import { parseStamp, stampOf, type Trace } from "./trace.js";

/** A stamp in an `.astro` file comes with the uses of the components around it. */
export function traceAstro(element: Element): Trace | undefined {
  const place = stampOf(element);
  if (!place?.file.endsWith(".astro")) return undefined;
  const uses = (element.getAttribute("data-uses") ?? "").split("|").map(parseStamp);
  const names = [place, ...uses].map((inner) => /([^/]+)\.astro$/.exec(inner?.file ?? "")?.[1]);
  return {
    framework: "astro",
    steps: [{ place }, ...uses.map((use, index) => ({ name: names[index], place: use }))],
  };
}
