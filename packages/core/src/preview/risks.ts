// Which files hot reload is known to show exactly, and which of those a dev server runs or reads for itself.

import fs from "node:fs";
import path from "node:path";
import type { AppServer } from "@clicksmith/protocol";
import { words } from "../util/text.js";

const DEPENDENCY_FILE =
  /^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|pnpm-(?:lock|workspace)\.yaml|yarn\.lock|bun\.lockb?|\.npmrc|\.yarnrc\.yml)$/;
const CONFIG_FILE =
  /^(?:(?:vite|next|nuxt|webpack|rspack|rsbuild|react-router|astro|svelte|postcss|tailwind|babel|unocss|uno|windi|panda)\.config\..+|angular\.json|[tj]sconfig(?:\..+)?\.json|\.(?:babelrc|postcssrc|swcrc|browserslistrc)(?:\..+)?|\.env(?!\.(?:example|sample|template)$)(?:\..+)?)$/;

const HAS_STYLES = /\.(?:p?css|postcss|s[ac]ss|less|vue|svelte|html)$/;
const LOADS_PLUGIN = /@(?:plugin|config)\b[^;]*/g;
const RUN_BY_NAME = /\.css\.[cm]?[jt]sx?$/;
const RUN_BY_CONTENT =
  /<template\s[^<>]*\blang\s*=\s*(?!["'\s]*html\b)|\blang\s*=\s*["']?(?:pug|jade|styl)|["'][^"'\n]*[./]macro(?:\.js)?["']|\bpreval\b|["']@(?:linaria|wyw-in-js|pigment-css)\//;

const KNOWN_KINDS = new Set(
  words(`js jsx mjs cjs ts tsx mts cts json vue svelte html css pcss postcss scss sass less
    svg png jpg jpeg gif webp avif ico bmp woff woff2 ttf otf eot mp4 webm ogg mp3 wav vtt pdf txt webmanifest`),
);
/** Vite takes these only as text or as a URL, unless it has a plugin for them. */
const INERT_KINDS = new Set(words("md csv yml yaml toml sql sh py rb php go rs erb snap example"));

/** Whether Vite is known to get such a file only by ways that the overlay stands in. */
export function isKnownKind(file: string): boolean {
  const kind = path.posix.extname(file).slice(1).toLowerCase();
  return KNOWN_KINDS.has(kind) || INERT_KINDS.has(kind) || /(?:^|\/)(?:public\/|\.gitignore$)/.test(file);
}

export function isDependencyFile(file: string): boolean {
  return DEPENDENCY_FILE.test(path.posix.basename(file));
}

export function isBuildConfig(repoRoot: string, app: AppServer, file: string): boolean {
  const absolute = path.join(repoRoot, file);
  return (
    CONFIG_FILE.test(path.posix.basename(file)) ||
    app.configFiles.some((each) => path.resolve(each) === absolute)
  );
}

/** Pug, Stylus, macros and some CSS-in-JS are evaluated to be compiled, and a stylesheet can load a plugin. */
export function runsWhenBuilt(file: string, content: string, readToday: () => string): boolean {
  if (RUN_BY_NAME.test(file) || RUN_BY_CONTENT.test(content)) return true;
  const plugins = HAS_STYLES.test(file) ? pluginsOf(content) : "";
  return plugins !== "" && plugins !== pluginsOf(readToday());
}

/**
 * Whether a file newly names a path outside the project, or in a sandbox. Stylesheets and `import.meta` have the
 * dev server read such a path for itself, past the plugin's check of imports, and a stylesheet there can load code.
 */
export function namesOutside(
  repoRoot: string,
  file: string,
  content: string,
  readToday: () => string,
): boolean {
  if (!HAS_STYLES.test(file) && !content.includes("import.meta")) return false;
  const names = new Set(content.split(/["'`()?#\n]/).map((each) => each.trim()));
  const outside = [...names].filter((name) => name.includes("/") && isOutside(repoRoot, file, name));
  const today = outside.length > 0 ? readToday() : "";
  return outside.some((name) => !today.includes(name));
}

function isOutside(repoRoot: string, file: string, name: string): boolean {
  // Only the dev server knows where a path leads that climbs from a root or an alias.
  if (/\.clicksmith\//i.test(name) || name.replace(/^(?:\.\.?\/)*/, "").includes("/../")) return true;
  const target = path.resolve(repoRoot, path.dirname(file), name.replace(/^(?:\/@fs|file:\/\/)/, ""));
  if (target === repoRoot || target.startsWith(repoRoot + path.sep)) return false;
  // A leading slash means the app's root, unless there is such a file.
  return name.startsWith(".") || (fs.existsSync(target) && fs.statSync(target).isFile());
}

/** Tailwind drops a comment even from the middle of a word. */
function pluginsOf(text: string): string {
  return [text, text.replace(/\/\*[^]*?(?:\*\/|$)/g, "")]
    .flatMap((each) => each.match(LOADS_PLUGIN) ?? [])
    .join();
}
