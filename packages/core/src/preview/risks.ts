// Which files a dev server runs or reads for itself, and so cannot be swapped by hot reload.
import path from "node:path";
import type { AppServer } from "@clicksmith/protocol";

const DEPENDENCY_FILE =
  /^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|pnpm-(?:lock|workspace)\.yaml|yarn\.lock|bun\.lockb?|\.npmrc|\.yarnrc\.yml)$/;
const CONFIG_FILE =
  /^(?:(?:vite|next|nuxt|astro|svelte|postcss|tailwind|babel|unocss|uno|windi|panda)\.config\..+|[tj]sconfig(?:\..+)?\.json|\.(?:babelrc|postcssrc|swcrc|browserslistrc)(?:\..+)?|\.env(?!\.(?:example|sample|template)$)(?:\..+)?)$/;

const HAS_STYLES = /\.(?:p?css|postcss|s[ac]ss|less|vue|svelte|html)$/;
const LOADS_PLUGIN = /@(?:plugin|config)\b[^;]*/g;
const RUN_BY_NAME = /\.(?:css\.[cm]?[jt]sx?|styl|stylus|pug|jade)$/;
const RUN_BY_CONTENT =
  /\blang\s*=\s*["']?(?:pug|jade|styl)|["'][^"'\n]*[./]macro(?:\.js)?["']|\bpreval\b|["']@(?:linaria|wyw-in-js|pigment-css)\//;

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
  const plugins = HAS_STYLES.test(file) ? content.match(LOADS_PLUGIN) : null;
  return plugins !== null && plugins.join() !== readToday().match(LOADS_PLUGIN)?.join();
}
