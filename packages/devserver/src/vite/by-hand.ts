import { locateProject } from "@clicksmith/client/project";
import type { Plugin } from "vite";
import { registerAsOwner } from "../link/register.js";
import { recordLaunch } from "../node/launch.js";
import { createPlugins, isInjected } from "./plugins.js";

/** The plugin for a Vite config. It does nothing in a build, in tests, in a sandbox or under `clicksmith dev`. */
export function clicksmith(): Plugin[] {
  recordLaunch();
  const plugins = createPlugins({
    findProject: (cwd) => locateProject({ cwd }),
    register: (repoRoot) => (app) => registerAsOwner(repoRoot, app),
    servesAsMiddleware: true,
  });
  return plugins.map((plugin) => ({
    ...plugin,
    apply: (config, { command, isPreview }) =>
      command === "serve" &&
      !isPreview &&
      !process.env.VITEST &&
      !config.plugins?.some(isInjected) &&
      !locateProject({ cwd: config.root }).sandbox,
  }));
}
