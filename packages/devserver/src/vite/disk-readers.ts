import type { AppServer } from "@clicksmith/protocol";
import type { Plugin } from "vite";

/** Plugins that get the project's files from Vite, or that the overlay knows how to feed. */
const KNOWN =
  /^(?:(?:vite|builtin|native|clicksmith|prefresh|preact|rolldown)(?::|$)|alias$|commonjs$|solid$|laravel$|@tailwindcss\/vite\b|vite-plugin-(?:svelte|ruby|checker|inspect|vue-devtools|vue-inspector)\b|vite-tsconfig-paths$|@rolldown\/plugin-babel$)/;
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

/** The plugins for which the overlay cannot vouch, since they may read the disk and find the user's own files. */
export function diskReadersOf(plugins: readonly Plugin[]): NonNullable<AppServer["diskReaders"]> {
  return plugins
    .filter((plugin) => !KNOWN.test(plugin.name) && READING_HOOKS.some((hook) => plugin[hook]))
    .map(({ name }) => ({ name: name || "with no name", onlyLists: ONLY_LIST.test(name) }));
}
