import type { DevEnvironment, ViteDevServer } from "vite";

/** The part of a Vite server that serves the browser. */
export type BrowserSide = Pick<DevEnvironment, "moduleGraph" | "reloadModule" | "transformRequest"> & {
  hot: Pick<DevEnvironment["hot"], "send">;
};

export function hasEnvironments(server: ViteDevServer): boolean {
  return "environments" in server;
}

/** Vite 5 has no environments. Its server has the same members, with one graph for browser and server. */
export function browserSideOf(server: ViteDevServer): BrowserSide {
  return hasEnvironments(server) ? server.environments.client : (server as unknown as BrowserSide);
}
