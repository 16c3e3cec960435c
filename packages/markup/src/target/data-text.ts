// Text that a tag reads from a list, a constant or a table of translations.
import { type AppSource, CODE } from "../app/app-source.js";
import { importersOf } from "../app/count-uses.js";
import { reachOf } from "../app/modules.js";
import { importsOf } from "../imports.js";
import { createLineCounter } from "../lines.js";
import type { Literal } from "../source.js";
import { asPattern, findStrings } from "../strings.js";

export interface DataText {
  file: string;
  line: number;
  literal: Literal;
  /** Those of the given files that hold or import it. */
  readBy: string[];
  /** How many files import it, or how many places ask for the translation. */
  readers: number;
  isTranslation: boolean;
}

const TRANSLATION = /^\$?t\(\s*(["'])([\w.-]+)\1\s*\)$/;
const MARKDOWN_FILE = /\.mdx?$/;
const PATH = /^[\w$]+(?:(?:\??\.|!\.)[\w$]+)*$/;
/** Code tends to act on these, and not only to show them. */
const NOT_ONLY_TEXT = /^(?:id|key|type|status|state|role|slug|kind|variant|code|href|url|path)$/i;

/**
 * The one string that an expression such as `item.title` or `t("home.title")` reads, given what the page shows.
 * `files` hold the expression and the uses around it, nearest first.
 */
export async function findDataText(
  app: AppSource,
  expression: string,
  shown: string,
  files: string[],
): Promise<DataText | undefined> {
  const translation = TRANSLATION.exec(expression)?.[2];
  const key = (translation ?? PATH.exec(expression)?.[0])?.split(".").at(-1);
  const word = shown.split(/["']/).sort((a, b) => b.length - a.length)[0];
  if (
    !key ||
    !word ||
    (!translation && (NOT_ONLY_TEXT.test(key) || (key === "value" && /^[a-z_-]+$/i.test(shown))))
  )
    return undefined;

  const holders = await app.search([word], [...CODE, "json", "yaml", "yml", "md", "mdx"]);
  const readersOf = (file: string): string[] =>
    files.filter((each) => each === file || imports(app, each, file));
  // A framework hands a page its front matter with no import, so a record's field may be there.
  const mayBeRead = (file: string): boolean =>
    MARKDOWN_FILE.test(file)
      ? !translation && key !== expression
      : translation !== undefined || readersOf(file).length > 0;
  const name = `(?<![\\w$.-])["']?(?:${asPattern(key)}|${asPattern(translation ?? key)})["']?`;
  const found = holders.filter(mayBeRead).flatMap((file) => {
    const code = app.read(file) ?? "";
    // In the expression's own file, a bare name may be a constant or a prop's default.
    const sign = file === files[0] && key === expression ? "(?::|\\s=)" : ":";
    const literals = isYaml(file)
      ? findInYaml(code, file, name, shown)
      : findStrings(code, shown, `${name}\\s*${sign}\\s*`);
    return literals.map((literal) => ({ file, literal }));
  });
  const [only, another] = found;
  const isCompared = (file: string): boolean =>
    findStrings(app.read(file) ?? "", shown, "(?:[=!]==?|\\bcase|includes\\(|\\w\\[)\\s*").length > 0;
  if (!only || another || holders.some(isCompared)) return undefined;

  const { line } = createLineCounter(app.read(only.file) ?? "")(only.literal.start);
  const text = { ...only, line, readBy: readersOf(only.file) };
  if (translation) {
    const askers = await app.search([translation], CODE);
    const readers = askers.flatMap((file) => findStrings(app.read(file) ?? "", translation)).length;
    return { ...text, readers, isTranslation: true };
  }
  // Front matter shows on its own page and in lists.
  if (MARKDOWN_FILE.test(only.file)) return { ...text, readers: Infinity, isTranslation: false };
  const readers = files.includes(only.file) ? 1 : (await importersOf(app, only.file)).length;
  return { ...text, readers, isTranslation: false };
}

export function isYaml(file: string): boolean {
  return MARKDOWN_FILE.test(file) || /\.ya?ml$/.test(file);
}

function findInYaml(code: string, file: string, name: string, shown: string): Literal[] {
  const yaml = MARKDOWN_FILE.test(file) ? (/^\uFEFF?---[^]*?[\r\n]---/.exec(code)?.[0] ?? "") : code;
  return [...yaml.matchAll(new RegExp(`(?<=${name}: +["']?)${asPattern(shown)}(?=["']? *$)`, "gm"))].map(
    ({ index }) => ({ start: index, end: index + shown.length, value: shown, place: "script", quote: "" }),
  );
}

function imports(app: AppSource, importer: string, file: string): boolean {
  return importsOf(app.read(importer) ?? "").some(
    ({ from }) => reachOf(app, importer, from, file) === "module",
  );
}
