import type { InlineConfig } from "vite";
import { registerThroughCli } from "../link/register.js";
import { recordHooked } from "../node/hook-status.js";
import type { PreloadRole } from "../node/role.js";
import { createPlugins, INJECTED, isInjected } from "./plugins.js";

/** Adds the plugin to a Vite that was started with the preload. */
export function inject(config: InlineConfig, role: PreloadRole): InlineConfig {
  recordHooked("Vite");
  if (process.env.VITEST) return config;
  const plugins = createPlugins(
    role.kind === "dev"
      ? {
          findProject: () => ({ root: role.repoRoot, cacheDir: role.cacheDir }),
          register: () => registerThroughCli(role.registrationUrl),
        }
      : { findProject: (appRoot) => ({ root: process.env.CLICKSMITH_PREVIEW_ROOT ?? appRoot }) },
  );
  return {
    ...config,
    // `clicksmith dev` opens a tab that is paired.
    server: { ...config.server, open: false },
    // On a restart, Vite passes in the config that this function returned before.
    plugins: [...(config.plugins ?? []).filter((plugin) => !isInjected(plugin)), [INJECTED, ...plugins]],
  };
}
