// Follows a string from where it is written, through variables, loops and props, to the tag that shows it.
import { camelize } from "@vue/shared";
import type { AppSource } from "../app/app-source.js";
import { codeOf, type Read, readsIn, readsInApp } from "../app/reads.js";
import { isInside, SPREAD, type Span } from "../source.js";
import type { Stop } from "./stops.js";

const MAX_READS = 30;
const BRACKET = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|([([{])|([)\]}])/g;
const KEY = /([\w$]+)["']?:\s*$/;
const DECLARATION = /\b(?:(?:const|let|var) \[?([\w$]+)[^=\n]*=\s*.*|export (default) .*)$|([\w$]+) = ["'`]$/;
/** These capture the loop's variable, or the `{` of a pattern. */
const LOOP_BEFORE = /v-for="\(?\s*([\w$]+|\{)[^"]*\s(?:in|of)\s+(?:props\.)?$/;
const LOOP_AFTER = /^(?:\s*\??\.(?:slice|filter)\(.*?\))*\s*\??\.map\(\s*\(?\s*([\w$]+|\{)|^ as ([\w$]+|\{)/;

/**
 * Whether a string is certain to reach the first stop's tag and no other. It is not when a list is drawn twice,
 * as for wide and narrow screens, and not when the way cannot be followed. `key` is the string's field.
 */
export async function reachesOnly(
  app: AppSource,
  string: Read,
  key: string,
  stops: Stop[],
): Promise<boolean> {
  const fields = [key];
  const reads = new Map([[idOf(string), string]]);
  let shown = 0;
  // A map's iterator also visits what is added on the way.
  for (const read of reads.values()) {
    const next = await nextReads(app, read, fields, stops);
    if (next === undefined || reads.size > MAX_READS) return false;
    if (next === "shown") shown++;
    else for (const each of next) reads.set(idOf(each), each);
  }
  return shown === 1;
}

/** How many places draw a tag that a variable holds, alone or as a field of its items. */
export async function countViews(app: AppSource, { place: { file }, element }: Stop): Promise<number> {
  const variable = element?.jsx?.variable;
  if (!variable) return 1;
  const { keys } = holderOf(await codeOf(app, file), 0, element.start);
  let count = 0;
  for (const read of await readsInApp(app, file, variable, keys.length > 0 ? keys : undefined)) {
    const loop = keys.length > 0 && loopOver(await codeOf(app, read.file), read, undefined);
    if (!loop || (await readsOf(app, { ...read, ...loop }, loop.item, keys)).length > 0) count++;
  }
  return count;
}

/**
 * Where the value goes from one read of it, or nothing if that is not known.
 * The keys of the objects that it is put in are added to `fields`.
 */
async function nextReads(
  app: AppSource,
  read: Read,
  fields: string[],
  stops: Stop[],
): Promise<Read[] | "shown" | undefined> {
  const { file } = read;
  const code = await codeOf(app, file);
  const holds = (span: Span): boolean => isInside(read, span);
  const loop = loopOver(code, read, (await app.parse(file))?.elements.findLast(holds));
  if (loop) return readsOf(app, { file, ...loop }, loop.item, fields);

  const index = stops.findIndex(({ place, element }) => place.file === file && element && holds(element));
  if (index === 0) return "shown";
  const prop = stops[index]?.element?.attributes.find(holds);
  // In Vue a quote opens a prop's code, and not a string.
  const { keys, variable, list } = holderOf(code, prop ? code.indexOf("=", prop.start) + 2 : 0, read.start);
  fields.push(...keys);
  const inner = stops[index - 1];
  if (list && !prop) return [{ file, ...list }];
  const name = /\.(?:json|ya?ml)$/.test(file) ? "default" : variable;
  let next: Read[] = [];
  if (prop && inner) next = await readsOf(app, componentOf(inner), camelize(prop.name), fields);
  else if (name) next = await readsInApp(app, file, name, fields);
  return next.length > 0 ? next : undefined;
}

/** A pattern or a spread turns each field into a name. */
async function readsOf(app: AppSource, where: Read, name: string, fields: string[]): Promise<Read[]> {
  const names = name === "{" || name === SPREAD ? [...new Set(fields)] : [name];
  return (await Promise.all(names.map((each) => readsIn(app, where, each, fields)))).flat();
}

function idOf({ file, start }: Read): string {
  return `${start} ${file}`;
}

/** What a value is a part of: a variable, or a list that is written where it is looped over. */
export function holderOf(
  code: string,
  from: number,
  at: number,
): { keys: string[]; variable?: string; list?: Span } {
  const offsets = [at, ...openBrackets(code, from, at).reverse()];
  const keys: string[] = [];
  for (const [index, start] of offsets.entries()) {
    const end = code[start] === "[" ? closeOf(code, start) : undefined;
    if (end && LOOP_AFTER.test(code.slice(end))) return { keys, list: { start, end } };
    const before = code.slice(Math.max(offsets[index + 1] ?? 0, start - 200), start);
    const [variable] = DECLARATION.exec(before)?.slice(1).filter(Boolean) ?? [];
    keys.push(...(KEY.exec(before)?.slice(1) ?? []));
    if (variable) return { keys, variable };
  }
  return { keys };
}

/** The body of the loop whose list a read is, and its variable. Vue's loop is an attribute of `tag`. */
function loopOver(code: string, read: Span, tag: Span | undefined): (Span & { item: string }) | undefined {
  const [header = "", mapped, item = mapped] = LOOP_AFTER.exec(code.slice(read.end)) ?? [];
  if (item)
    return {
      item,
      start: read.end + header.length - (item === "{" ? 1 : 0),
      end: loopEnd(code, read.end) ?? code.length,
    };
  const [, each] = (tag && LOOP_BEFORE.exec(code.slice(tag.start, read.start))) || [];
  return tag && each ? { item: each, start: read.end, end: tag.end } : undefined;
}

/** The code of the component that holds a stop, as far as its tags tell. */
function componentOf({ place: { file }, source, element }: Stop): Read {
  const { elements = [], code = "", language } = source ?? {};
  if (language !== "jsx") return { file, start: 0, end: code.length };
  const name = element?.jsx?.component;
  const own = elements.filter(({ jsx }) => jsx?.component === name);
  const declared = code.search(new RegExp(`(?:function|const|class) ${name}\\b`));
  return { file, start: Math.max(0, declared), end: Math.max(0, ...own.map(({ end }) => end)) };
}

/** The end of a call of `map`, or of Svelte's `each` block, from the end of its list. */
function loopEnd(code: string, from: number): number | undefined {
  if (!code.startsWith(" as ", from)) return closeOf(code, code.indexOf(".map(", from) + ".map".length);
  let depth = 1;
  const blocks = [...code.slice(from).matchAll(/\{([#/])each\b/g)];
  const close = blocks.find(([, sign]) => (depth += sign === "#" ? 1 : -1) === 0);
  return close && from + close.index;
}

function openBrackets(code: string, from: number, to: number): number[] {
  const open: number[] = [];
  for (const { 1: opens, 2: closes, index } of code.slice(from, to).matchAll(BRACKET)) {
    if (opens) open.push(from + index);
    if (closes) open.pop();
  }
  return open;
}

/** The offset after the bracket that closes the one at `offset`. */
function closeOf(code: string, offset: number): number | undefined {
  let depth = 0;
  for (const { 1: opens, 2: closes, index } of code.slice(offset).matchAll(BRACKET)) {
    if (opens) depth++;
    if (closes && --depth === 0) return offset + index + 1;
  }
  return undefined;
}
