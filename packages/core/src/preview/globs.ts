import path from "node:path/posix";
import type { Git } from "../git/git.js";
import { fromRaw } from "../git/paths.js";
import type { Difference } from "./compare.js";

const CALL = /import\.meta\.glob[^(]*\(\s*(\[[^\]]*\]|["'`][^"'`]*["'`])/g;
const MODULES = ["js", "jsx", "mjs", "ts", "tsx", "mts", "vue", "svelte"].map(
  (extension) => `*.${extension}`,
);

/** An added or deleted file that lies where some module's `import.meta.glob` looks. */
export async function findGlobbed(
  git: Git,
  tree: string,
  differences: Difference[],
): Promise<string | undefined> {
  const files = differences.flatMap(({ path: file, status }) => (status === "M" ? [] : [`/${file}`]));
  if (files.length === 0) return undefined;

  const found = await git.records(["grep", "-lzF", "import.meta.glob", tree, "--", ...MODULES], {
    okCodes: [1],
  });
  for (const object of found.map(fromRaw)) {
    const code = await git.line(["cat-file", "blob", object]);
    const patterns = [...code.matchAll(CALL)].flatMap(
      ([, list = ""]) => list.match(/(?<=["'`])[./@~#$][^"'`*{]*/g) ?? [],
    );
    const folder = path.dirname(`/${object.slice(tree.length + 1)}`);
    // Only the dev server knows what a root or an alias stands for, so what follows one may be anywhere.
    const starts = patterns.map((start) =>
      start.startsWith(".") ? path.join(folder, start) : start.replace(/^[^/]*/, ""),
    );
    const globbed = files.find((file) => starts.some((start) => file.includes(start)));
    if (globbed) return globbed.slice(1);
  }
  return undefined;
}
