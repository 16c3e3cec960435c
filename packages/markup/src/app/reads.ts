// Where code takes a name's value. This reads text and not syntax, so it suits every language, and errs towards more.

import path from "node:path/posix";
import { importsOf } from "../imports.js";
import type { Source, Span } from "../source.js";
import { asPattern } from "../strings.js";
import { type AppSource, CODE } from "./app-source.js";
import { moduleOf, reachOf } from "./modules.js";

export interface Read extends Span {
  file: string;
}

const NOT_CODE =
  /<!--[^]*?-->|<style[\s>][^]*?<\/style>|(?<=^|[\s{])(?:\/\*[^]*?\*\/|\/\/.*)|\bimport\s[\w$\s,{}*]+\sfrom\b|\bexport\s*\{[^}]*\}/g;
/** Not a part of a longer word, a string, a tag or another value's field. */
const NAME_START = `(?:(?<![\\w$.'/#@<-]|[^=]")|(?<=\\.\\.\\.|props\\.|this\\.))`;
/** A declaration, a test, or an attribute that names the same element. */
const UNSHOWN_AFTER =
  /(?:\b(?:const|let|var|function|typeof|default)\s+\[?|!|\b(?:if|v-show|key|alt|aria-label)=(?:"[^"]*|\{(?:[^{}]|\$\{(?:[^{}]*\})?)*)|#if [^}]*)$/;
/** A key, an assignment, a parameter or a test. */
const UNSHOWN_BEFORE = /^(?:\??:|\s*!?=|\s*&&|\s+\?\s|(?: \|\| [\w.]+)*\) (?:&&|\?))/;
const REST_OF_PATTERN = /^(?:[^{}<>]|\{\})*\}\s*(?::\s*[A-Z{a]|=\s|\)\s*(?:=>|\{))/;

/** A file's code with blanks for its comments, styles, imports and the plain text of its markup. No offset moves. */
export async function codeOf(app: AppSource, file: string): Promise<string> {
  const source = await app.parse(file);
  const characters = (app.read(file) ?? "").split("");
  for (const { start, end } of source ? plainTextOf(source) : []) characters.fill(" ", start, end);
  return characters.join("").replace(NOT_CODE, (text) => text.replace(/./g, " "));
}

/** With `fields`, a read of any other field of the name is none. */
export async function readsIn(
  app: AppSource,
  { file, start = 0, end }: Partial<Span> & { file: string },
  name: string,
  fields?: string[],
): Promise<Read[]> {
  const code = (await codeOf(app, file)).slice(start, end);
  const pattern = new RegExp(
    `${NAME_START}${asPattern(name)}(?![\\w$-])((?:[?!]?\\.[\\w$]+\\b(?!\\()|\\[\\d+\\])*)`,
    "g",
  );
  return [...code.matchAll(pattern)].flatMap(({ 0: text, 1: members = "", index }, position) => {
    const [before, after] = [code.slice(Math.max(0, index - 200), index), code.slice(index + text.length)];
    const isPattern = position < 2 && /[{,]\s*$/.test(before) && REST_OF_PATTERN.test(after);
    const leadsThere = (members.match(/(?<=\.)[\w$]+/g) ?? []).every(
      (member) => member !== "length" && (member === "value" || (fields?.includes(member) ?? true)),
    );
    const isRead = leadsThere && !isPattern && !UNSHOWN_AFTER.test(before) && !UNSHOWN_BEFORE.test(after);
    return isRead ? [{ file, start: start + index, end: start + index + text.length }] : [];
  });
}

/** The reads of a file's variable, or of its `default` export, there and in the files that import it. */
export async function readsInApp(
  app: AppSource,
  file: string,
  name: string,
  fields?: string[],
): Promise<Read[]> {
  const reads = name === "default" ? [] : await readsIn(app, { file }, name, fields);
  const isDefault =
    name === "default" || new RegExp(`export default ${asPattern(name)}\\b`).test(app.read(file) ?? "");
  for (const other of await app.search([isDefault ? path.basename(moduleOf(file)) : name], CODE)) {
    for (const { local, imported, from } of importsOf(app.read(other) ?? "")) {
      if (imported !== "*" && imported !== name && !(isDefault && imported === "default")) continue;
      const reach = reachOf(app, other, from, file);
      if (imported === "default" ? reach !== "module" : !reach) continue;
      reads.push(
        ...(await readsIn(app, { file: other }, imported === "*" ? `${local}.${name}` : local, fields)),
      );
    }
  }
  return reads;
}

function plainTextOf({ elements }: Source): Span[] {
  return elements.flatMap(({ attributes, content }) =>
    [...attributes, ...content].flatMap((part) => ("literal" in part && part.literal) || []),
  );
}
