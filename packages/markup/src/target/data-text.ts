// Text that a tag reads from a list, a constant or a table of translations.
import { type AppSource, CODE } from "../app/app-source.js";
import { imports } from "../app/modules.js";
import { createLineCounter } from "../lines.js";
import type { Literal } from "../source.js";
import { asPattern, findStrings } from "../strings.js";
import { holderOf, reachesOnly } from "./data-flow.js";
import type { Stop } from "./stops.js";

export interface DataText {
  file: string;
  line: number;
  literal: Literal;
  /** The nearest stop whose file holds or imports it. None for a translation that the tag asks for itself. */
  reader?: Stop;
  /** It may show in other places too. */
  isShared: boolean;
  isTranslation: boolean;
}

type Found = Pick<DataText, "file" | "line" | "literal">;

interface Search {
  app: AppSource;
  shown: string;
  /** The files that have the text somewhere. */
  holders: string[];
  stops: Stop[];
}

const TRANSLATING = /^(?:\$?t|translate|\w*i18n)\([^(),]+\)$/i;
const COMPARISON = "(?:[=!]==?|\\bcase|includes\\(|\\w\\[)\\s*";
const TRANSLATIONS_FILE = /locale|i18n|lang|messages|translation|dictionar/i;
const MARKDOWN_FILE = /\.mdx?$/;
/** What imports one gets a component, and none of its data. */
const COMPONENT_FILE = /\.(?:vue|svelte|astro)$/;
const PATH = /^[\w$]+(?:(?:\??\.|!\.)[\w$]+)*$/;
/** Code tends to act on these, and not only to show them. */
const NOT_ONLY_TEXT = /^(?:id|key|type|status|state|role|slug|kind|variant|code|href|url|path)$/i;

/**
 * The one string that an expression such as `item.title` or `t("home.title")` reads, given what the page shows.
 * The first stop holds the expression, and the others are the uses around it.
 */
export async function findDataText(
  app: AppSource,
  expression: string,
  shown: string,
  stops: Stop[],
): Promise<DataText | undefined> {
  const holders = await holdersOf(app, shown);
  const isCompared = (file: string): boolean =>
    findStrings(app.read(file) ?? "", shown, COMPARISON).length > 0;
  if (holders.some(isCompared)) return undefined;
  const search = { app, shown, holders, stops };

  const asked = keysIn(expression, "");
  if (asked.length > 0 || TRANSLATING.test(expression)) return findTranslation(search, asked);
  const field = PATH.exec(expression)?.[0].split(".").at(-1);
  if (!field || NOT_ONLY_TEXT.test(field) || (field === "value" && /^[a-z_-]+$/i.test(shown)))
    return undefined;
  // A list may hold translations, as in `{ label: t("login.admin") }`.
  const keys = keysIn(stops[0]?.source?.code ?? "", `\\b${asPattern(field)}:\\s*`);
  return (
    (await findField(search, field, field === expression)) ??
    (keys.length > 0 ? findTranslation(search, keys, field) : undefined)
  );
}

/** The names under which the tables of translations have a text: `home` for the key `nav.home`. */
export async function translationNamesOf(app: AppSource, shown: string): Promise<string[]> {
  const found = findInTables({ app, shown, holders: await holdersOf(app, shown) }, []);
  return [...new Set(found.map((each) => nameBefore(app, each)))];
}

export function isYaml(file: string): boolean {
  return MARKDOWN_FILE.test(file) || /\.ya?ml$/.test(file);
}

async function holdersOf(app: AppSource, shown: string): Promise<string[]> {
  const word = shown.split(/["']/).sort((a, b) => b.length - a.length)[0];
  return word ? app.search([word], [...CODE, "json", "yaml", "yml", "md", "mdx"]) : [];
}

async function findField(
  { app, shown, holders, stops }: Search,
  field: string,
  isBare: boolean,
): Promise<DataText | undefined> {
  const readerOf = (file: string): Stop | undefined =>
    stops.find(
      ({ place }) => place.file === file || (!COMPONENT_FILE.test(file) && imports(app, place.file, file)),
    );
  // A framework hands a page its front matter with no import, so a record's field may be there.
  const near = holders.filter((file) => (MARKDOWN_FILE.test(file) ? !isBare : readerOf(file)));
  // In the expression's own file, a bare name may be a constant or a prop's default.
  const [only, another] = near.flatMap((file) =>
    findValues(app, file, asPattern(field), shown, isBare && file === stops[0]?.place.file),
  );
  if (!only || another) return undefined;
  const isShared = !(await reachesOnly(app, { ...only.literal, file: only.file }, field, stops));
  return { ...only, reader: readerOf(only.file), isShared, isTranslation: false };
}

/** With no `keys`, the key is computed, and so may be any. With a `field`, they are the keys of a list's items. */
async function findTranslation(
  search: Search,
  keys: string[],
  field?: string,
): Promise<DataText | undefined> {
  const { app, stops } = search;
  const found = findInTables(search, keys);
  const [only, another] = found.length > 1 ? found.filter((each) => hasKey(app, each, keys)) : found;
  if (!only || another) return undefined;
  const name = nameBefore(app, only);
  const asked = keys.filter((key) => key === name || key.endsWith(`.${name}`));
  const askers = asked.length > 0 ? await app.search(asked, CODE) : [];
  const [ask, otherAsk] = askers.flatMap((file) =>
    asked.flatMap((key) => findStrings(app.read(file) ?? "", key).map((string) => ({ ...string, file }))),
  );
  const isShared = !ask || !!otherAsk || (!!field && !(await reachesOnly(app, ask, field, stops)));
  return { ...only, reader: field ? stops[0] : undefined, isShared, isTranslation: true };
}

function findInTables({ app, shown, holders }: Omit<Search, "stops">, keys: string[]): Found[] {
  const names = keys.flatMap((key) => [key, key.split(".").at(-1) ?? key]).map(asPattern);
  return holders
    .filter((file) => TRANSLATIONS_FILE.test(file))
    .flatMap((file) => findValues(app, file, names.join("|") || "[\\w.-]+", shown, false));
}

/** A key may start with its file's name, or leave out a namespace, so either path may be the end of the other. */
function hasKey(app: AppSource, found: Found, keys: string[]): boolean {
  const parents = holderOf(app.read(found.file) ?? "", 0, found.literal.start).keys.reverse();
  const path = `.${[...parents, nameBefore(app, found)].join(".")}`;
  return keys.some((key) => path.endsWith(`.${key}`) || `.${key}`.endsWith(path));
}

function nameBefore(app: AppSource, { file, literal: { start } }: Found): string {
  const before = app.read(file)?.slice(Math.max(0, start - 200), start) ?? "";
  return /([\w.-]+)["']?\s*:\s*["'`]?$/.exec(before)?.[1] ?? "";
}

/** The keys that some code translates, after code that matches the pattern `before`. */
function keysIn(code: string, before: string): string[] {
  return [
    ...code.matchAll(
      new RegExp(`${before}(?<![\\w$])(?:\\$?t|translate)\\(\\s*(["'])([\\w.-]+)\\1\\s*\\)`, "g"),
    ),
  ].map(([, , key = ""]) => key);
}

/** Where a file gives `shown` as the value of a name that matches a pattern. */
function findValues(app: AppSource, file: string, names: string, shown: string, mayAssign: boolean): Found[] {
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
