import path from "node:path";
import type { Plugin, PluginOption } from "vite";
import type { Admit } from "../link/admit.js";
import { Overlay } from "./preview/overlay.js";
import { servePreviews } from "./preview/serve-previews.js";
import { serveGateway } from "./serve-gateway.js";
import { stampSource } from "./stamp-source.js";
import { unwatchOwnFolders } from "./unwatch.js";

export interface PluginOptions {
  findProject: (appRoot: string) => { root: string; cacheDir?: string };
  /** A second server has none: it only stamps, and the app's own server adds the picker. */
  admit?: (repoRoot: string) => Admit;
  /** Whether to bring a gateway when Vite is another server's middleware. The preload would bring its own. */
  servesAsMiddleware?: boolean;
}

/** Marks the list of plugins that the preload has added. */
export const INJECTED: Plugin = { name: "clicksmith:injected" };

export function isInjected(option: PluginOption): boolean {
  // By name, because a config may load another copy of this package.
  return Array.isArray(option) && (option[0] as Plugin | undefined)?.name === INJECTED.name;
}

export function createPlugins({ findProject, admit, servesAsMiddleware = false }: PluginOptions): Plugin[] {
  const overlay = new Overlay();
  let cacheDir: string | undefined;
  const locate: Plugin = {
    name: "clicksmith",
    config(config) {
      const project = findProject(path.resolve(config.root ?? ""));
      overlay.repoRoot = project.root.replaceAll(path.sep, "/");
      cacheDir = project.cacheDir;
    },
  };
  const previews = servePreviews(overlay);
  const plugins = admit
    ? [
        unwatchOwnFolders(overlay),
        serveGateway(overlay, admit, servesAsMiddleware, previews.showFiles),
        ...previews.plugins,
      ]
    : [];
  return [locate, ...plugins, stampSource(overlay, () => cacheDir)].map((plugin) => ({
    enforce: "pre",
    ...plugin,
  }));
}
