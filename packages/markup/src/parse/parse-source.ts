import type { Language, Source, SourceElement } from "../source.js";

type Parser = (code: string, file: string) => SourceElement[];

const EXTENSIONS: [RegExp, Language][] = [
  [/\.(?:[jt]sx|m?js)$/i, "jsx"],
  [/\.html?$/i, "html"],
  [/\.vue$/i, "vue"],
  [/\.svelte$/i, "svelte"],
  [/\.astro$/i, "astro"],
];

// A project pays only for the parsers of its own languages.
const LOADERS: Record<Language, () => Promise<Parser>> = {
  jsx: async () => (await import("./jsx.js")).parseJsx,
  html: async () => (await import("./html.js")).parseHtml,
  vue: async () => (await import("./vue.js")).parseVue,
  svelte: async () => (await import("./svelte.js")).parseSvelte,
  astro: async () => (await import("./astro.js")).parseAstro,
};
const parsers: Partial<Record<Language, Promise<Parser>>> = {};

/** Rejects with the parser's own error when the code is broken. */
export async function parseSource(code: string, file: string, language: Language): Promise<Source> {
  const parse = await (parsers[language] ??= LOADERS[language]());
  // Parsers differ over whether a byte-order mark has an offset. A space has one in all of them.
  const elements = parse(code.replace(/^\uFEFF/, " "), file);
  return { file, code, language, elements: elements.sort((a, b) => a.start - b.start) };
}

export function languageOf(file: string): Language | undefined {
  return EXTENSIONS.find(([extension]) => extension.test(file))?.[1];
}
