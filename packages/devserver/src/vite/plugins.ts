import path from "node:path";
import type { Plugin, PluginOption } from "vite";
import type { Register } from "../link/register.js";
import { Overlay } from "../overlay/overlay.js";
import { servePreviews } from "../overlay/serve-previews.js";
import { awaitWrites } from "./await-writes.js";
import { shareModuleGraph } from "./module-graph.js";
import { serveGateway } from "./serve-gateway.js";
import { stampSource } from "./stamp-source.js";
import { unwatchOwnFolders } from "./unwatch.js";

export interface PluginOptions {
  findProject: (appRoot: string) => { root: string; cacheDir?: string };
  /** A second server has none: it only stamps, and the app's own server adds the picker. */
  register?: (repoRoot: string) => Register;
  /** Whether to add a gateway when Vite is another server's middleware. Under the preload, that server has one. */
  servesAsMiddleware?: boolean;
}

/** Marks the list of plugins that the preload has added. */
export const INJECTED: Plugin = { name: "clicksmith:injected" };

export function isInjected(option: PluginOption): boolean {
  // By name, because a config may load another copy of this package.
  return Array.isArray(option) && (option[0] as Plugin | undefined)?.name === INJECTED.name;
}

export function createPlugins({
  findProject,
  register,
  servesAsMiddleware = false,
}: PluginOptions): Plugin[] {
  const overlay = new Overlay();
  let cacheDir: string | undefined;
  const locate: Plugin = {
    name: "clicksmith",
    config(config) {
      const project = findProject(path.resolve(config.root ?? ""));
      overlay.repoRoot = project.root;
      cacheDir = project.cacheDir;
    },
  };
  const previews = servePreviews(overlay);
  const plugins = register
    ? [
        unwatchOwnFolders(overlay),
        serveGateway(overlay, register, servesAsMiddleware, previews.showFiles),
        ...previews.plugins,
      ]
    : [shareModuleGraph(), awaitWrites()];
  return [locate, ...plugins, stampSource(overlay, () => cacheDir)].map((plugin) => ({
    enforce: "pre",
    ...plugin,
  }));
}
