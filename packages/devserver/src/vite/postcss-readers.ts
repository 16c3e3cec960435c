// Vite keeps the plugins of a PostCSS config file to itself, so the file is read here too.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { ResolvedConfig } from "vite";
import type { DiskReader } from "./disk-readers.js";

/** These see only the stylesheet, or the overlay knows how to feed them. Panda and UnoCSS scan the source. */
const KNOWN = new Set(
  `autoprefixer cssnano postcss-custom-media postcss-flexbugs-fixes postcss-import postcss-nested postcss-nesting
   postcss-preset-env postcss-preset-mantine postcss-pxtorem postcss-rtlcss postcss-simple-vars
   tailwindcss tailwindcss/nesting @tailwindcss/nesting @tailwindcss/postcss`.split(/\s+/),
);
const SCRIPTS = ["ts", "cts", "mts", "js", "cjs", "mjs"];
/** In the order of postcss-load-config, which Vite uses. */
const CONFIG_FILES = [
  "package.json",
  ".postcssrc",
  ...["json", "yaml", "yml", ...SCRIPTS].map((extension) => `.postcssrc.${extension}`),
  ...SCRIPTS.map((extension) => `postcss.config.${extension}`),
];

interface PostcssConfig {
  plugins?: unknown[] | Record<string, unknown> | undefined;
}

/** The PostCSS plugins for which the overlay cannot vouch. */
export async function postcssReadersOf(
  { css, root }: Pick<ResolvedConfig, "css" | "root">,
  repoRoot: string,
): Promise<DiskReader[]> {
  if (css.transformer === "lightningcss") return [];
  const names =
    typeof css.postcss === "object"
      ? namesOf(css.postcss)
      : await searchFrom(path.resolve(css.postcss ?? root), repoRoot);
  return names
    .filter((name) => !KNOWN.has(name))
    .map((name) => ({ name, onlyLists: false, tool: "PostCSS" }));
}

async function searchFrom(folder: string, repoRoot: string): Promise<string[]> {
  for (const name of CONFIG_FILES) {
    const file = path.join(folder, name);
    try {
      const config = fs.existsSync(file) && (await load(file));
      if (config) return namesOf(config);
    } catch {
      // Such as YAML, or TypeScript on a Node that cannot run it.
      return [`named in ${name}`];
    }
  }
  const parent = path.dirname(folder);
  return folder === repoRoot || parent === folder ? [] : searchFrom(parent, repoRoot);
}

async function load(file: string): Promise<PostcssConfig | undefined> {
  if (!/\.[cm]?[jt]s$/.test(file)) {
    const data = JSON.parse(fs.readFileSync(file, "utf8").trim()) as PostcssConfig & {
      postcss?: PostcssConfig;
    };
    return path.basename(file) === "package.json" ? data.postcss : data;
  }
  const { default: config } = (await import(pathToFileURL(file).href)) as {
    default: PostcssConfig | ((context: object) => PostcssConfig);
  };
  return typeof config === "function" ? config({ cwd: process.cwd(), env: process.env.NODE_ENV }) : config;
}

function namesOf({ plugins = [] }: PostcssConfig): string[] {
  if (!Array.isArray(plugins)) return Object.keys(plugins).filter((name) => plugins[name] !== false);
  return plugins.filter(Boolean).map((entry) => {
    // PostCSS calls a plugin that is listed without its options.
    const isCreator = typeof entry === "function" && Reflect.get(entry, "postcss") === true;
    const plugin = (isCreator ? (entry as () => unknown)() : entry) as { postcssPlugin?: string };
    return plugin.postcssPlugin ?? "with no name";
  });
}
