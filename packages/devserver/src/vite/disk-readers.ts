import type { AppServer } from "@clicksmith/protocol";
import type { Plugin, PluginOption } from "vite";

export type DiskReader = NonNullable<AppServer["diskReaders"]>[number];

/** How Vite names its own plugins. Others use these names too, as `vite:svg-icons` does. */
const VITE_NAME = /^(?:(?:vite|native|rolldown):|alias$|commonjs$)/;
/** Vite's command adds this one of its own by way of the config. */
const OF_THE_COMMAND = "vite:command-lock";
/** Plugins that get the project's files from Vite, or that the overlay knows how to feed. */
const KNOWN = new Set(
  `vite:react-babel vite:react-compiler vite:react-refresh vite:react-refresh-fbm vite:react-virtual-preamble
   vite:react:config-post vite:react:refresh-wrapper vite:react-swc vite:react-swc:refresh-bundled-dev
   vite:react-swc:resolve-runtime vite:vue vite:vue2 vite:vue-jsx vite:vue2-jsx vite:basic-ssl vite:legacy-config
   vite:legacy-polyfills vite:legacy-post-process vite:preact-jsx solid laravel vite-tsconfig-paths
   vite-plugin-svelte-module vite-plugin-svelte-inspector @rolldown/plugin-babel`.split(/\s+/),
);
/** The same, for packages whose plugins are named `package:part`. */
const KNOWN_PACKAGE =
  /^(?:builtin|clicksmith|prefresh|preact|@tailwindcss\/vite|vite-plugin-(?:svelte|ruby|checker|inspect|vue-devtools|vue-inspector))(?::|$)/;
/** Plugins that generate code from which files there are, and leave what is in them to Vite. */
const ONLY_LIST = /^(?:tanstack[:-]|unplugin-vue-components$|@generouted\/)/;
/** Without one of these, a plugin sees only the code that Vite hands it. */
const READING_HOOKS = [
  "buildStart",
  "load",
  "configureServer",
  "watchChange",
  "handleHotUpdate",
  "hotUpdate",
] as const;

/**
 * The plugins for which the overlay cannot vouch, since they may read the disk and find the user's own files.
 * `configured` has the names of those that the app's config adds to Vite's own.
 */
export function diskReadersOf(plugins: readonly Plugin[], configured: ReadonlySet<string>): DiskReader[] {
  const isVites = (name: string): boolean =>
    name === OF_THE_COMMAND || (VITE_NAME.test(name) && !configured.has(name));
  const isKnown = (name: string): boolean => isVites(name) || KNOWN.has(name) || KNOWN_PACKAGE.test(name);
  return plugins
    .filter((plugin) => !isKnown(plugin.name) && READING_HOOKS.some((hook) => plugin[hook]))
    .map(({ name }) => ({ name: name || "with no name", onlyLists: ONLY_LIST.test(name) }));
}

/** A config's list may hold lists, promises and `false`. */
export async function namesIn(option: PluginOption): Promise<string[]> {
  const settled = await option;
  if (Array.isArray(settled)) return (await Promise.all(settled.map(namesIn))).flat();
  return settled ? [settled.name] : [];
}
