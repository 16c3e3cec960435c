import { isUtf8 } from "node:buffer";
import { readFile, realpath, writeFile } from "node:fs/promises";
import path from "node:path";
import {
  findElements,
  languageOf,
  parseSource,
  type Source,
  type SourceElement,
} from "@clicksmith/markup/edit";
import { messageOf, type Owner } from "@clicksmith/protocol";
import { Draft } from "./draft.js";
import { refuse } from "./refuse.js";

export interface TagPlace extends Owner {
  /** The tag that the page shows. */
  tag?: string;
  /** Only a component will do. */
  isUse?: boolean;
}

/** The files that a prompt edits, held in memory until every edit has been made. */
export class Drafts {
  readonly #root: string;
  readonly #byPath = new Map<string, Draft>();

  constructor(root: string) {
    this.#root = root;
  }

  async find(target: TagPlace): Promise<{ draft: Draft; element: SourceElement }> {
    if (!languageOf(target.file))
      refuse(`${target.file} is not JSX, HTML, Vue, Svelte or Astro. Choose an agent.`);
    const draft = await this.open(target.file);
    const element = draft.follow(choose(draft.original, target));
    return { draft, element: element ?? refuse("An earlier line of the prompt removes that element.") };
  }

  async save(): Promise<void> {
    for (const [file, { source, original }] of this.#byPath) {
      if (source.code !== original.code) await writeFile(file, source.code);
    }
  }

  async open(file: string): Promise<Draft> {
    const real = await realpath(path.join(this.#root, file)).catch(() =>
      refuse(`${file} is not in the sandbox. If it is new, include your uncommitted changes.`),
    );
    const [top] = path.relative(await realpath(this.#root), real).split(path.sep);
    if (top === ".." || top === ".git")
      refuse(`${file} leads out of the project's files, so it is left alone.`);
    const draft = this.#byPath.get(real) ?? new Draft(await read(real, file));
    this.#byPath.set(real, draft);
    return draft;
  }
}

async function read(real: string, file: string): Promise<Source> {
  const language = languageOf(file);
  const bytes = await readFile(real);
  if (!isUtf8(bytes)) refuse(`${file} is not UTF-8 text. Save it as UTF-8, or choose an agent.`);
  // TypeScript or JSON, which has strings to edit and no tags.
  if (!language) return { file, code: bytes.toString(), language: "jsx", elements: [] };
  return parseSource(bytes.toString(), file, language).catch((error: unknown) =>
    refuse(`${file} does not parse: ${messageOf(error)}`),
  );
}

function choose(source: Source, target: TagPlace): SourceElement {
  const at = `${target.file}:${target.line}`;
  const found = findElements(source, target).filter(
    ({ kind, jsx }) => !target.isUse || kind === "component" || jsx,
  );
  const named = found.filter(({ name }) => (target.tag && name === target.tag) || name === target.name);
  const [first, ...others] = named.length > 0 ? named : found;
  if (!first)
    refuse(
      `No ${target.tag ? `<${target.tag}>` : "element"} opens at ${at}. Mark it again, or name the line of its opening tag.`,
    );
  // A bare line means the element that holds all the others on it.
  const isBareLine = !target.tag && !target.isUse;
  if (others.every(({ end }) => isBareLine && end <= first.end)) return first;
  return refuse(`${others.length + 1} elements open at ${at}. Mark the one that you mean in the page.`);
}
