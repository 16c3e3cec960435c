// Text that a tag reads from a list, a constant or a table of translations.
import { type AppSource, CODE } from "../app/app-source.js";
import { importersOf } from "../app/count-uses.js";
import { imports } from "../app/modules.js";
import { createLineCounter } from "../lines.js";
import type { Literal } from "../source.js";
import { asPattern, findStrings } from "../strings.js";

export interface DataText {
  file: string;
  line: number;
  literal: Literal;
  /** Those of the given files that hold or import it. */
  readBy: string[];
  /** Other code may read it too. */
  isShared: boolean;
  isTranslation: boolean;
}

const TRANSLATING = /^(?:\$?t|translate|\w*i18n)\([^(),]+\)$/i;
const TRANSLATIONS_FILE = /locale|i18n|lang|messages|translation|dictionar/i;
const COMPARISON = "(?:[=!]==?|\\bcase|includes\\(|\\w\\[)\\s*";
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
  const word = shown.split(/["']/).sort((a, b) => b.length - a.length)[0];
  const holders = word ? await app.search([word], [...CODE, "json", "yaml", "yml", "md", "mdx"]) : [];
  const isCompared = (file: string): boolean =>
    findStrings(app.read(file) ?? "", shown, COMPARISON).length > 0;
  if (holders.some(isCompared)) return undefined;
  const search = { app, shown, holders, files };

  if (TRANSLATING.test(expression)) return findTranslation(search, keysIn(expression, ""));
  const key = PATH.exec(expression)?.[0].split(".").at(-1);
  if (!key || NOT_ONLY_TEXT.test(key) || (key === "value" && /^[a-z_-]+$/i.test(shown))) return undefined;
  // A list may hold translations, as in `{ label: t("login.admin") }`.
  const translated = keysIn(app.read(files[0] ?? "") ?? "", `\\b${asPattern(key)}:\\s*`);
  return (
    (await findField(search, key, key === expression)) ??
    (translated.length > 0 ? findTranslation(search, translated) : undefined)
  );
}

export function isYaml(file: string): boolean {
  return MARKDOWN_FILE.test(file) || /\.ya?ml$/.test(file);
}

interface Search {
  app: AppSource;
  shown: string;
  /** The files that have the text somewhere. */
  holders: string[];
  files: string[];
}

async function findField(
  { app, shown, holders, files }: Search,
  key: string,
  isBare: boolean,
): Promise<DataText | undefined> {
  const readersOf = (file: string): string[] =>
    files.filter((each) => each === file || imports(app, each, file));
  // A framework hands a page its front matter with no import, so a record's field may be there.
  const near = holders.filter((file) => (MARKDOWN_FILE.test(file) ? !isBare : readersOf(file).length > 0));
  // In the expression's own file, a bare name may be a constant or a prop's default.
  const [only, another] = near.flatMap((file) =>
    findValues(app, file, asPattern(key), shown, isBare && file === files[0]),
  );
  if (!only || another) return undefined;
  // Front matter shows on its own page and in lists.
  const isShared =
    MARKDOWN_FILE.test(only.file) ||
    (!files.includes(only.file) && (await importersOf(app, only.file)).length > 1);
  return { ...only, readBy: readersOf(only.file), isShared, isTranslation: false };
}

/** With no `keys`, the key is computed, and so may be any. */
async function findTranslation(
  { app, shown, holders }: Search,
  keys: string[],
): Promise<DataText | undefined> {
  const names = keys.flatMap((key) => [key, key.split(".").at(-1) ?? key]).map(asPattern);
  const tables = holders.filter((file) => TRANSLATIONS_FILE.test(file));
  const [only, another] = tables.flatMap((file) =>
    findValues(app, file, names.join("|") || "[\\w.-]+", shown, false),
  );
  if (!only || another) return undefined;
  const [key, otherKey] = keys;
  const askers = key && !otherKey ? await app.search([key], CODE) : [];
  const asks = askers.flatMap((file) => findStrings(app.read(file) ?? "", key ?? "")).length;
  return { ...only, readBy: [], isShared: asks !== 1, isTranslation: true };
}

/** The keys that some code translates, after code that matches the pattern `before`. */
function keysIn(code: string, before: string): string[] {
  return [
    ...code.matchAll(new RegExp(`${before}(?<![\\w$])\\$?t\\(\\s*(["'])([\\w.-]+)\\1\\s*\\)`, "g")),
  ].map(([, , key = ""]) => key);
}

/** Where a file gives `shown` as the value of a name that matches a pattern. */
function findValues(
  app: AppSource,
  file: string,
  names: string,
  shown: string,
  mayAssign: boolean,
): Pick<DataText, "file" | "line" | "literal">[] {
  const code = app.read(file) ?? "";
  const name = `(?<![\\w$.-])["']?(?:${names})["']?`;
  const literals = isYaml(file)
    ? findInYaml(code, file, name, shown)
    : findStrings(code, shown, `${name}\\s*${mayAssign ? "(?::|\\s=)" : ":"}\\s*`);
  const positionOf = createLineCounter(code);
  return literals.map((literal) => ({ file, line: positionOf(literal.start).line, literal }));
}

function findInYaml(code: string, file: string, name: string, shown: string): Literal[] {
  const yaml = MARKDOWN_FILE.test(file) ? (/^\uFEFF?---[^]*?[\r\n]---/.exec(code)?.[0] ?? "") : code;
  return [...yaml.matchAll(new RegExp(`(?<=${name}: +["']?)${asPattern(shown)}(?=["']? *$)`, "gm"))].map(
    ({ index }) => ({ start: index, end: index + shown.length, value: shown, place: "script", quote: "" }),
  );
}
