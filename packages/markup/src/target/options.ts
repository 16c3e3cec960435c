import type { Target } from "@clicksmith/protocol";
import { type AppSource, CODE } from "../app/app-source.js";
import { imports } from "../app/modules.js";
import { createLineCounter } from "../lines.js";
import type { Source, SourceElement } from "../source.js";
import { findStrings } from "../strings.js";

/** What comes before a column's heading or an option's text, as a key or as a prop. */
const LABEL = "\\b(?:label|title|text|name|header|headerName)(?::\\s*|=)";

/** The one column or option with this label, for a library's tag that draws a list of them. */
export async function findOption(
  app: AppSource,
  source: Source,
  tag: SourceElement,
  label: string,
): Promise<Target | undefined> {
  const labelsIn = (file: string): { file: string; offset: number }[] =>
    findStrings(app.read(file) ?? "", label, LABEL).map(({ start }) => ({ file, offset: start }));
  let found = labelsIn(source.file);
  // The list is often kept in a module of their own.
  if (found.length === 0) {
    found = (await app.search([label], CODE))
      .filter((file) => imports(app, source.file, file))
      .flatMap(labelsIn);
  }
  const [only, another] = found;
  if (!only || another) return undefined;
  const { file, offset } = only;
  const holder = (await app.parse(file))?.elements.find(({ attributes }) =>
    attributes.some(({ literal }) => literal?.start === offset),
  );
  // The tag's own prop is no option.
  if (file === source.file && holder?.start === tag.start) return undefined;
  return { file, ...createLineCounter(app.read(file) ?? "")(holder?.start ?? offset) };
}
