import fs from "node:fs/promises";
import path from "node:path";
import type { DaemonConfig } from "../../config/daemon-config.js";
import type { Provider } from "../../config/providers.js";
import type { Launched, LaunchOptions } from "../../process/types.js";
import type { DriverSession } from "../drivers/driver.js";
import { loadDriver } from "../drivers/registry.js";

/** Starts a provider as far as its first prompt, with no project and no confinement. The owner of `launcher` ends it. */
export async function startAlone(
  provider: Provider,
  config: DaemonConfig,
  launcher: { launch(options: LaunchOptions): Promise<Launched> },
): Promise<DriverSession> {
  // An empty folder, so that none of a project's hooks run.
  const cwd = path.join(config.userStateDir, "login-check");
  await fs.mkdir(cwd, { recursive: true, mode: 0o700 });
  return (await loadDriver(provider.driver)).start({
    provider,
    cwd,
    env: { ...config.env, ...provider.env },
    stateDir: cwd,
    mcpServers: {},
    ownMcpServers: [],
    launch: (options) =>
      launcher.launch({
        ...options,
        command: provider.command,
        cwd,
        env: { ...provider.env, ...options.env },
      }),
    emit: () => {},
    ask: async () => ({ behavior: "deny" }),
  });
}
