import { Git } from "../../git/git.js";
import { type Clues, wordsOf } from "./clues.js";

/** Templates, the code that may hold markup or its text, and translations. */
const EXTENSIONS =
  `html htm xhtml jinja jinja2 j2 djhtml twig njk liquid hbs handlebars mustache ejs eta erb haml slim
  pug php tpl tmpl gohtml templ heex eex cshtml razor jsp ftl vue svelte astro md mdx js mjs jsx ts tsx gjs gts
  py rb go ex rs elm json yml yaml`.split(/\s+/);
const SKIPPED = ["**/node_modules/**", ".clicksmith/**", "**/*.min.js", "**/*-lock.*"];
const MAX_FILES = 60;
const MAX_OF_A_KIND = 6;

/** The files that git does not ignore and that hold the rarest of the clues, best first. */
export async function findFiles(root: string, clues: Clues): Promise<string[]> {
  const needles = [
    ...(clues.id ? [clues.id] : []),
    ...longest(clues.classes),
    ...longest(clues.attributes.map(([, value]) => value)),
    ...longest(wordsOf(clues.text)),
    ...longest(clues.nearbyWords).slice(0, 2),
  ].filter((needle) => needle.length > 1 && !/[\0\n]/.test(needle));
  if (needles.length === 0) return [];

  // The `--no-` options undo what the user's config may set.
  const options = "-F -o -z -I --untracked --no-color --no-line-number --no-column --no-recurse-submodules";
  const paths = [
    ...EXTENSIONS.map((each) => `*.${each}`),
    ...SKIPPED.map((each) => `:(exclude,glob)${each}`),
  ];
  const { stdout } = await new Git({ cwd: root }).run(
    ["grep", ...options.split(" "), "-f", "-", "--", ...paths],
    {
      input: needles.join("\n"),
      // 1 is for no match, and 128 for no repository.
      okCodes: [1, 128],
    },
  );

  const filesByNeedle = new Map<string, Set<string>>();
  for (const [, file = "", needle = ""] of stdout.toString().matchAll(/([^\0]+)\0(.*)\n/gy))
    filesByNeedle.set(needle, (filesByNeedle.get(needle) ?? new Set<string>()).add(file));
  const scores = new Map<string, number>();
  for (const files of filesByNeedle.values()) {
    for (const file of files) {
      const weight = /\.(?:[mg]?[jt]s|py|rb|go|ex|rs|json|ya?ml)$/.test(file) ? 0.5 : 1;
      scores.set(file, (scores.get(file) ?? 0) + weight / Math.log(1 + files.size));
    }
  }
  return [...scores]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_FILES)
    .map(([file]) => file);
}

function longest(texts: string[]): string[] {
  return texts.toSorted((a, b) => b.length - a.length).slice(0, MAX_OF_A_KIND);
}
