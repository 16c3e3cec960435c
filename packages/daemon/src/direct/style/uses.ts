// Where the app's source gives a tag a class or an id.
import path from "node:path/posix";
import type { WrittenRule } from "@clicksmith/core/css";
import type { Source, SourceElement } from "@clicksmith/markup/edit";
import { type AppSource, CODE } from "@clicksmith/markup/target";
import { type Compound, namesOf } from "./selectors.js";

const MARKUP = [...CODE, "html", "htm"];

/** A tag that has a name. With no `element`, the name is in a string, and could end up on any tag. */
export interface Use {
  file: string;
  source?: Source;
  element?: SourceElement;
}

export async function usesOf(
  app: AppSource,
  rule: WrittenRule,
  name: string,
  isTag: boolean,
): Promise<Use[]> {
  // A CSS module's `.card-title` may be read as `cardTitle`.
  const files = await app.search(
    [isTag ? `<${name}` : name, ...(isTag ? [] : [name.replaceAll("-", "")])],
    MARKUP,
  );
  const uses: Use[] = [];
  for (const file of files.filter((each) => isInScope(app, rule, each))) {
    const source = await app.parse(file);
    const tags = (source?.elements ?? []).filter((each) =>
      isTag ? each.name === name : source && hasName(source, each, name),
    );
    uses.push(...tags.map((element) => ({ file, source, element })));
    if (!isTag && isInString(app.read(file) ?? "", source, name)) uses.push({ file });
  }
  return uses;
}

/** Whether a rule can reach the tags of a file. A module and a scoped block reach only their own. */
export function isInScope(app: AppSource, { file: sheet }: WrittenRule, file: string): boolean {
  if (/\.module\.\w+$/.test(sheet)) return app.read(file)?.includes(path.basename(sheet)) === true;
  if (/\.html?$/.test(sheet)) return file === sheet || !/\.html?$/.test(file);
  return file === sheet || !isScoped(app, sheet);
}

/** Whether a component's styles stay inside it. */
export function isScoped(app: AppSource, sheet: string): boolean {
  const code = app.read(sheet) ?? "";
  const blocks = code.match(/<style\b[^>]*>/g) ?? [];
  const isOwn = sheet.endsWith(".vue")
    ? blocks.every((tag) => /\b(?:scoped|module)\b/.test(tag))
    : /\.(?:svelte|astro)$/.test(sheet);
  return isOwn && !/:(?:global|deep|slotted)\b|::v-deep/.test(code);
}

export function fits(source: Source, element: SourceElement, step: Compound): boolean {
  return (
    (step.tag ?? element.name) === element.name &&
    namesOf(step).every((name) => hasName(source, element, name))
  );
}

function hasName({ code }: Source, { attributes }: SourceElement, name: string): boolean {
  return attributes.some(
    (each) => /^(?:\w*class|id$)/i.test(each.name) && wordFor(name).test(code.slice(each.start, each.end)),
  );
}

/** Looks outside the tags' attributes, for a list of classes or a read from a CSS module. */
function isInString(code: string, source: Source | undefined, name: string): boolean {
  const attributes = source?.elements.flatMap((element) => element.attributes) ?? [];
  return [...code.matchAll(/(["'`])[\w\s${}:-]*\1|\b(?:styles?|classes|css|s)\.\w+/g)].some(
    ({ 0: text, index }) =>
      wordFor(name).test(text) && !attributes.some(({ start, end }) => start <= index && index < end),
  );
}

function wordFor(name: string): RegExp {
  const camel = name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  return new RegExp(`(?<![\\w-])(?:${name}|${camel})(?![\\w-])`);
}
