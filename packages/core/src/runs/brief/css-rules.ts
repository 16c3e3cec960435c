import type { Element, SourcePlace, StyleRule } from "@clicksmith/protocol";
import { Git } from "../../git/git.js";
import { quotableFiles, type SourceReader } from "../../marks/read-source.js";

export interface PlacedRule extends SourcePlace {
  selector: string;
}

const STYLE_FILES = ["css", "scss", "less", "pcss", "vue", "svelte", "astro", "html"].map(
  (type) => `*.${type}`,
);
const MAX_FILES = 100;
const MAX_RULES = 8;

/**
 * Finds where the CSS rules that match each mark are written, by mark id. A rule that a library or a compiler
 * made is in none of the project's files, and is left out.
 */
export async function placeRules(
  marks: Element[],
  repoRoot: string,
  source: SourceReader,
): Promise<Map<number, PlacedRule[]>> {
  const rules = marks.flatMap((mark) => mark.rules ?? []);
  if (rules.length === 0) return new Map();
  const [{ likeliestSources, writtenRules }, named, found] = await Promise.all([
    import("./css-source.js"),
    quotableFiles(
      repoRoot,
      rules.flatMap(({ file }) => file ?? []),
    ),
    filesMentioning(rules, repoRoot),
  ]);
  const written = [...new Set([...named, ...found])]
    .slice(0, MAX_FILES)
    .flatMap((file) => writtenRules(file, source(file)?.join("\n") ?? ""));

  const place = (rule: StyleRule, mark: Element): PlacedRule[] => {
    const [best, next] = likeliestSources(rule, written, mark);
    // With the same rule in two files, either line could be the wrong one.
    if (!best || (best.score === next?.score && best.file !== next.file)) return [];
    return [{ selector: rule.selector, file: best.file, line: best.line }];
  };
  return new Map(
    marks.map((mark) => {
      const placed = (mark.rules ?? []).flatMap((rule) => place(rule, mark));
      const distinct = new Map(placed.map((rule) => [`${rule.file}:${rule.line}`, rule]));
      return [mark.id, [...distinct.values()].slice(-MAX_RULES)];
    }),
  );
}

/** It searches the user's tree, because an agent can change the git settings of its sandbox. */
async function filesMentioning(rules: StyleRule[], repoRoot: string): Promise<string[]> {
  const words = rules.flatMap(({ selector }) => {
    // Sass may build `.card__title` from `.card` and `&__title`.
    const name = selector.match(/[.#][\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu)?.at(-1);
    return (
      name ??
      selector
        .match(/[a-z][a-z\d]*/g)
        ?.slice(0, 1)
        .flatMap((tag) => [`${tag} {`, `${tag},`]) ??
      []
    );
  });
  if (words.length === 0) return [];
  const args = ["grep", "-lzFI", "--untracked", "-f", "-", "--", ...STYLE_FILES];
  const { stdout } = await new Git({ cwd: repoRoot }).run(args, {
    input: [...new Set(words)].join("\n"),
    okCodes: [1, 128],
  });
  return stdout.toString().split("\0").filter(Boolean);
}
