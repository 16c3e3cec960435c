import path from "node:path";
import type { Plugin, PluginOption } from "vite";
import type { Admit } from "../link/admit.js";
import { hideState } from "./hide-state.js";
import { Overlay } from "./preview/overlay.js";
import { servePreviews } from "./preview/serve-previews.js";
import { serveGateway } from "./serve-gateway.js";
import { stampSource } from "./stamp-source.js";

export interface PluginOptions {
  findRepoRoot: (appRoot: string) => string;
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

export function createPlugins({ findRepoRoot, admit, servesAsMiddleware = false }: PluginOptions): Plugin[] {
  const overlay = new Overlay();
  const locate: Plugin = {
    name: "clicksmith",
    config(config) {
      overlay.repoRoot = findRepoRoot(path.resolve(config.root ?? "")).replaceAll(path.sep, "/");
    },
  };
  const previews = servePreviews(overlay);
  const plugins = admit
    ? [
        hideState(overlay),
        serveGateway(overlay, admit, servesAsMiddleware, previews.showFiles),
        ...previews.plugins,
      ]
    : [];
  return [locate, ...plugins, stampSource(overlay)].map((plugin) => ({ enforce: "pre", ...plugin }));
}
